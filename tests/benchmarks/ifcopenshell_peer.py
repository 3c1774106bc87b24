"""Finds the clashes in IFC files the way that IfcClash does, and prints counts and times as JSON.

It runs in a Python that can import ifcopenshell, such as the one that ./dev ifc installs.
"""
import importlib
import json
import os
import sys
import time

TOLERANCE = 0.001  # metres


def main(paths: list[str]) -> None:
    ifcopenshell = importlib.import_module("ifcopenshell")
    geom = importlib.import_module("ifcopenshell.geom")
    tree, files, elements, indexing = geom.tree(), [], [], 0.0
    for path in paths:
        files.append(ifcopenshell.open(path))
        shapes = geom.iterator(geom.settings(), files[-1], os.cpu_count(), exclude=["IfcSpace", "IfcOpeningElement"])
        more = shapes.initialize()
        while more:
            shape = shapes.get()
            # This thread's own time, because the others are still meshing.
            start = time.thread_time()
            tree.add_element(shape)
            indexing += time.thread_time() - start
            elements.append(files[-1].by_id(shape.id))
            more = shapes.next()
    start = time.perf_counter()
    clashes = tree.clash_intersection_many(elements, elements, tolerance=TOLERANCE, check_all=True)
    print(json.dumps({"parts": len(elements), "clashes": len(clashes), "engine_s": indexing + time.perf_counter() - start}))


if __name__ == "__main__":
    main(sys.argv[1:])
