<?xml version="1.0" encoding="UTF-8"?>
<!-- The shared database already knows glTF, OBJ, STL, 3MF, DXF and 3D Studio. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-clashpoint">
    <comment>Clashpoint project</comment>
    <sub-class-of type="application/json"/>
    <icon name="clashpoint"/>
    <glob pattern="*.clashpoint"/>
  </mime-type>
  <mime-type type="application/x-ifc">
    <comment>IFC building model</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.ifc"/>
  </mime-type>
  <mime-type type="application/x-ifc+zip">
    <comment>IFC building model (zipped)</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.ifczip"/>
  </mime-type>
  <mime-type type="model/step">
    <comment>STEP model</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.step"/>
    <glob pattern="*.stp"/>
  </mime-type>
  <mime-type type="model/x-ply">
    <comment>PLY mesh</comment>
    <glob pattern="*.ply"/>
  </mime-type>
  <mime-type type="model/x-fbx">
    <comment>FBX model</comment>
    <glob pattern="*.fbx"/>
  </mime-type>
  <mime-type type="model/vnd.collada+xml">
    <comment>Collada model</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.dae"/>
  </mime-type>
  <mime-type type="model/x-osg">
    <comment>OpenSceneGraph scene</comment>
    <glob pattern="*.osg"/>
    <glob pattern="*.osgt"/>
    <glob pattern="*.osgb"/>
  </mime-type>
</mime-info>
