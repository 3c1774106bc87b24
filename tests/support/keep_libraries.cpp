// LeakSanitizer can name the graphics driver in library_leaks.txt only if it is still loaded at the end.
extern "C" int dlclose(void* /*handle*/) { return 0; }
