<?xml version="1.0" encoding="UTF-8"?>
<LandXML xmlns="http://www.landxml.org/schema/LandXML-1.2" version="1.2">
  <Units><Metric linearUnit="meter"/></Units>
  <Surfaces>
    <Surface name="ground">
      <Definition surfType="TIN">
        <Pnts>
          <P id="1">200 100 10</P>
          <P id="2">200 108 14</P>
          <P id="3">206 108 15.5</P>
          <P id="4">206 100 11.5</P>
          <P id="5">209.5 104 30</P>
        </Pnts>
        <Faces>
          <F>1 2 3</F>
          <F>1 3 4</F>
          <F i="1">4 3 5</F>
        </Faces>
      </Definition>
    </Surface>
  </Surfaces>
</LandXML>
