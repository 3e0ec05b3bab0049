<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="jellynaut-lagoon" tilewidth="40" tileheight="40" tilecount="12" columns="6" spacing="0" margin="0">
 <image source="jellynaut-lagoon.png" width="240" height="80" />
 <tile id="0" type="ground" />
 <tile id="1" type="slick" />
 <tile id="2" type="ramp-up" />
 <tile id="3" type="ramp-down" />
 <tile id="4" type="water" />
 <tile id="5" type="spikes" />
 <tile id="6" type="gem" />
 <tile id="7" type="checkpoint" />
 <tile id="8" type="start" />
 <tile id="9" type="goal" />
 <tile id="10" type="star" />
 <tile id="11" type="mushroom" />
</tileset>
