<?xml version="1.0"?>
<!DOCTYPE game SYSTEM "game.dtd">
<game>
  <info name="Isles" version="1"/>
  <map>
    <territory name="Albion"/>
    <territory name="Côte d'Or"/>
    <territory name="Dunes"/>
    <territory name="Gaul"/>
    <territory name="Saxony"/>
    <territory name="1 Sea Zone" water="true"/>
    <territory name="2 Sea Zone" water="true"/>
    <connection t1="Albion" t2="1 Sea Zone"/>
    <connection t1="Côte d'Or" t2="Gaul"/>
    <connection t1="Côte d'Or" t2="Saxony"/>
    <connection t1="Gaul" t2="Dunes"/>
    <connection t1="Gaul" t2="Saxony"/>
    <connection t1="Saxony" t2="Gaul"/>
    <connection t1="Gaul" t2="1 Sea Zone"/>
    <connection t1="Gaul" t2="2 Sea Zone"/>
    <connection t1="Saxony" t2="2 Sea Zone"/>
    <connection t1="1 Sea Zone" t2="2 Sea Zone"/>
  </map>
  <playerList>
    <player name="Germans"/>
    <player name="UK_Pacific"/>
    <player name="Neutral_True"/>
    <player name="Pirates"/>
  </playerList>
  <unitList>
    <unit name="infantry"/>
    <unit name="armour"/>
    <unit name="zeppelin"/>
  </unitList>
  <attachmentList>
    <attachment name="territoryAttachment" attachTo="Albion" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="8"/>
      <option name="capital" value="British"/>
      <option name="victoryCity" value="1"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Côte d'Or" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="1"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Dunes" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="isImpassable" value="true"/>
      <option name="territoryEffect" value="desert"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Gaul" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="3"/>
      <option name="originalOwner" value="UK_Pacific"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Saxony" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="10"/>
      <option name="capital" value="Germans"/>
      <option name="victoryCity" value="1"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="1 Sea Zone" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="2"/>
    </attachment>
    <attachment name="canalAttachment" attachTo="1 Sea Zone" javaClass="games.strategy.triplea.attachments.CanalAttachment" type="territory">
      <option name="canalName" value="Grand Canal"/>
      <option name="landTerritories" value="Gaul"/>
    </attachment>
    <attachment name="canalAttachment" attachTo="2 Sea Zone" javaClass="games.strategy.triplea.attachments.CanalAttachment" type="territory">
      <option name="canalName" value="Grand Canal"/>
      <option name="landTerritories" value="Gaul"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="infantry" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="attack" value="2"/>
    </attachment>
  </attachmentList>
  <initialize>
    <ownerInitialize>
      <territoryOwner territory="Albion" owner="UK_Pacific"/>
      <territoryOwner territory="Côte d'Or" owner="Neutral_True"/>
      <territoryOwner territory="Gaul" owner="Germans"/>
      <territoryOwner territory="Saxony" owner="Germans"/>
      <territoryOwner territory="1 Sea Zone" owner="UK_Pacific"/>
    </ownerInitialize>
    <unitInitialize>
      <unitPlacement unitType="infantry" territory="Albion" quantity="2" owner="UK_Pacific"/>
      <unitPlacement unitType="factory_major" territory="Albion" quantity="1" owner="UK_Pacific"/>
      <unitPlacement unitType="infantry" territory="Côte d'Or" quantity="2" owner="Neutral_True"/>
      <unitPlacement unitType="infantry" territory="Gaul" quantity="3" owner="Germans"/>
      <unitPlacement unitType="armour" territory="Gaul" quantity="1" owner="Germans"/>
      <unitPlacement unitType="zeppelin" territory="Gaul" quantity="1" owner="Germans"/>
      <unitPlacement unitType="mech_infantry" territory="Saxony" quantity="1" owner="Germans"/>
      <unitPlacement unitType="factory_minor" territory="Saxony" quantity="1" owner="Germans"/>
      <unitPlacement unitType="destroyer" territory="1 Sea Zone" quantity="1" owner="UK_Pacific"/>
      <unitPlacement unitType="transport" territory="1 Sea Zone" quantity="1" owner="UK_Pacific"/>
      <unitPlacement unitType="infantry" territory="1 Sea Zone" quantity="1" owner="UK_Pacific"/>
      <unitPlacement unitType="submarine" territory="2 Sea Zone" quantity="1" owner="Germans"/>
      <unitPlacement unitType="submarine" territory="2 Sea Zone" quantity="1" owner="Pirates"/>
    </unitInitialize>
    <resourceInitialize>
      <resourceGiven player="Germans" resource="PUs" quantity="40"/>
    </resourceInitialize>
  </initialize>
</game>
