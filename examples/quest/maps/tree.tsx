<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tree" tilewidth="24" tileheight="27" tilecount="1" columns="1">
 <tileoffset x="-4" y="0"/>
 <image source="tree.png" width="24" height="27"/>
 <tile id="0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
