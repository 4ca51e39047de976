<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="sheet" tilewidth="120" tileheight="120" spacing="3" margin="2" tilecount="3" columns="3">
 <image source="sheet.png" width="370" height="124"/>
 <tile id="0">
  <objectgroup>
   <object id="1" x="0" y="0" width="9" height="9"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="300"/>
   <frame tileid="1" duration="300"/>
  </animation>
 </tile>
</tileset>
