<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="loose" tilewidth="170" tileheight="200" tilecount="2" columns="0">
 <tileoffset x="6" y="-4"/>
 <tile id="0">
  <image width="90" height="200" source="tall.png"/>
 </tile>
 <tile id="5">
  <image width="170" height="60" source="wide.png"/>
 </tile>
</tileset>
