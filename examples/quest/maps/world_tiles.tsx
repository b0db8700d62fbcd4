<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="world_tiles" tilewidth="16" tileheight="16" tilecount="176" columns="16">
 <image source="world_tiles.png" width="256" height="176"/>
 <tile id="0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="ground" type="corner" tile="-1">
   <wangcolor name="water" color="#2449db" tile="-1" probability="1"/>
   <wangcolor name="grass" color="#6db649" tile="-1" probability="1"/>
   <wangcolor name="sand" color="#ffdb92" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="2" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="3" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="4" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="5" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="6" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="7" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="8" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="9" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="10" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="11" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="12" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="13" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="14" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="15" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="16" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="17" wangid="0,1,0,3,0,1,0,1"/>
   <wangtile tileid="18" wangid="0,1,0,1,0,3,0,1"/>
   <wangtile tileid="19" wangid="0,1,0,3,0,3,0,1"/>
   <wangtile tileid="20" wangid="0,3,0,1,0,1,0,1"/>
   <wangtile tileid="21" wangid="0,3,0,3,0,1,0,1"/>
   <wangtile tileid="22" wangid="0,3,0,1,0,3,0,1"/>
   <wangtile tileid="23" wangid="0,3,0,3,0,3,0,1"/>
   <wangtile tileid="24" wangid="0,1,0,1,0,1,0,3"/>
   <wangtile tileid="25" wangid="0,1,0,3,0,1,0,3"/>
   <wangtile tileid="26" wangid="0,1,0,1,0,3,0,3"/>
   <wangtile tileid="27" wangid="0,1,0,3,0,3,0,3"/>
   <wangtile tileid="28" wangid="0,3,0,1,0,1,0,3"/>
   <wangtile tileid="29" wangid="0,3,0,3,0,1,0,3"/>
   <wangtile tileid="30" wangid="0,3,0,1,0,3,0,3"/>
   <wangtile tileid="31" wangid="0,2,0,3,0,2,0,2"/>
   <wangtile tileid="32" wangid="0,2,0,2,0,3,0,2"/>
   <wangtile tileid="33" wangid="0,2,0,3,0,3,0,2"/>
   <wangtile tileid="34" wangid="0,3,0,2,0,2,0,2"/>
   <wangtile tileid="35" wangid="0,3,0,3,0,2,0,2"/>
   <wangtile tileid="36" wangid="0,3,0,2,0,3,0,2"/>
   <wangtile tileid="37" wangid="0,3,0,3,0,3,0,2"/>
   <wangtile tileid="38" wangid="0,2,0,2,0,2,0,3"/>
   <wangtile tileid="39" wangid="0,2,0,3,0,2,0,3"/>
   <wangtile tileid="40" wangid="0,2,0,2,0,3,0,3"/>
   <wangtile tileid="41" wangid="0,2,0,3,0,3,0,3"/>
   <wangtile tileid="42" wangid="0,3,0,2,0,2,0,3"/>
   <wangtile tileid="43" wangid="0,3,0,3,0,2,0,3"/>
   <wangtile tileid="44" wangid="0,3,0,2,0,3,0,3"/>
   <wangtile tileid="45" wangid="0,1,0,3,0,2,0,1"/>
   <wangtile tileid="46" wangid="0,1,0,2,0,3,0,1"/>
   <wangtile tileid="47" wangid="0,2,0,3,0,1,0,1"/>
   <wangtile tileid="48" wangid="0,2,0,3,0,2,0,1"/>
   <wangtile tileid="49" wangid="0,2,0,1,0,3,0,1"/>
   <wangtile tileid="50" wangid="0,2,0,2,0,3,0,1"/>
   <wangtile tileid="51" wangid="0,2,0,3,0,3,0,1"/>
   <wangtile tileid="52" wangid="0,3,0,2,0,1,0,1"/>
   <wangtile tileid="53" wangid="0,3,0,1,0,2,0,1"/>
   <wangtile tileid="54" wangid="0,3,0,2,0,2,0,1"/>
   <wangtile tileid="55" wangid="0,3,0,3,0,2,0,1"/>
   <wangtile tileid="56" wangid="0,3,0,2,0,3,0,1"/>
   <wangtile tileid="57" wangid="0,1,0,3,0,1,0,2"/>
   <wangtile tileid="58" wangid="0,1,0,3,0,2,0,2"/>
   <wangtile tileid="59" wangid="0,1,0,1,0,3,0,2"/>
   <wangtile tileid="60" wangid="0,1,0,2,0,3,0,2"/>
   <wangtile tileid="61" wangid="0,1,0,3,0,3,0,2"/>
   <wangtile tileid="62" wangid="0,2,0,3,0,1,0,2"/>
   <wangtile tileid="63" wangid="0,2,0,1,0,3,0,2"/>
   <wangtile tileid="64" wangid="0,3,0,1,0,1,0,2"/>
   <wangtile tileid="65" wangid="0,3,0,2,0,1,0,2"/>
   <wangtile tileid="66" wangid="0,3,0,3,0,1,0,2"/>
   <wangtile tileid="67" wangid="0,3,0,1,0,2,0,2"/>
   <wangtile tileid="68" wangid="0,3,0,1,0,3,0,2"/>
   <wangtile tileid="69" wangid="0,1,0,2,0,1,0,3"/>
   <wangtile tileid="70" wangid="0,1,0,1,0,2,0,3"/>
   <wangtile tileid="71" wangid="0,1,0,2,0,2,0,3"/>
   <wangtile tileid="72" wangid="0,1,0,3,0,2,0,3"/>
   <wangtile tileid="73" wangid="0,1,0,2,0,3,0,3"/>
   <wangtile tileid="74" wangid="0,2,0,1,0,1,0,3"/>
   <wangtile tileid="75" wangid="0,2,0,2,0,1,0,3"/>
   <wangtile tileid="76" wangid="0,2,0,3,0,1,0,3"/>
   <wangtile tileid="77" wangid="0,2,0,1,0,2,0,3"/>
   <wangtile tileid="78" wangid="0,2,0,1,0,3,0,3"/>
   <wangtile tileid="79" wangid="0,3,0,2,0,1,0,3"/>
   <wangtile tileid="80" wangid="0,3,0,1,0,2,0,3"/>
  </wangset>
 </wangsets>
</tileset>
