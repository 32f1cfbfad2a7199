<?xml version="1.0" encoding="UTF-8"?>
<LandXML xmlns="http://www.landxml.org/schema/LandXML-1.2" version="1.2">
  <Units><Metric linearUnit="meter"/></Units>
  <Alignments>
    <Alignment name="Süd &amp; Ost" staStart="-20" length="470">
      <CoordGeom>
        <Line length="120"><Start>4100000.000000 512000.000000</Start><End>4100041.042417 512112.763114</End></Line>
        <Spiral spiType="clothoid" rot="ccw" length="60" radiusStart="INF" radiusEnd="400">
          <Start>4100041.042417 512112.763114</Start><PI>4100054.727256 512150.361900</PI><End>4100062.961058 512168.600141</End>
        </Spiral>
        <Curve rot="ccw" radius="400" length="90">
          <Start>4100062.961058 512168.600141</Start><Center>4100427.530460 512004.012319</Center><End>4100108.870946 512245.789311</End>
        </Curve>
        <Spiral spiType="bloss" rot="ccw" length="50" radiusStart="400" radiusEnd="INF">
          <Start>4100108.870946 512245.789311</Start><PI>4100117.940887 512257.743397</PI><End>4100140.800527 512284.254858</End>
        </Spiral>
        <Line length="80"><Start>4100140.800527 512284.254858</Start><End>4100193.042163 512344.842080</End></Line>
        <Curve rot="cw" radius="900" length="70">
          <Start>4100193.042163 512344.842080</Start><Center>4099511.435918 512932.560487</Center><End>4100236.646912 512399.579236</End>
        </Curve>
      </CoordGeom>
      <StaEquation staInternal="340" staAhead="1000"/>
      <Profile>
        <ProfAlign name="design">
          <PVI>-20 50</PVI>
          <ParaCurve length="80">100 52.4</ParaCurve>
          <CircCurve length="60" radius="-3000">300 50.4</CircCurve>
          <PVI>450 51.9</PVI>
        </ProfAlign>
      </Profile>
      <Cant gauge="1.435" rotationPoint="insideRail">
        <CantStation station="100" appliedCant="0" curvature="ccw"/>
        <CantStation station="160" appliedCant="90" curvature="ccw"/>
        <CantStation station="250" appliedCant="90" curvature="ccw" transitionType="bloss"/>
        <CantStation station="300" appliedCant="0" curvature="ccw"/>
      </Cant>
    </Alignment>
  </Alignments>
</LandXML>
