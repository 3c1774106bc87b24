include(${CMAKE_CURRENT_LIST_DIR}/../linux/bundling.cmake)

write_notices(debian third-party)
file(GLOB pages ${prefix}/share/man/man1/*.1)
run(gzip --best --no-name ${pages} ${prefix}/share/doc/clashpoint/changelog)
