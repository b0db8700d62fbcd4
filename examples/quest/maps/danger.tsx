<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="danger" tilewidth="16" tileheight="16" tilecount="4" columns="4">
 <image source="danger.png" width="64" height="16"/>
 <tile id="0">
  <properties>
   <property name="danger" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="danger" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="danger" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="danger" type="int" value="4"/>
  </properties>
 </tile>
</tileset>
