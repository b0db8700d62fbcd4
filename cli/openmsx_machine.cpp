#include "cli/openmsx_machine.hpp"

#include <fmt/core.h>

#include <string_view>

#include "asmgen/files.hpp"
#include "host-sim/rom/bios.hpp"

namespace msx2kit::cli {
namespace {

constexpr std::string_view machine_description = R"xml(<?xml version="1.0"?>
<!DOCTYPE msxconfig SYSTEM 'msxconfig2.dtd'>
<msxconfig>
  <info><manufacturer>C-BIOS</manufacturer><code>MSX2 at {hz} Hz</code><type>MSX2</type></info>
  <MapperReadBackBits>largest</MapperReadBackBits>
  <CassettePort/>
  <devices>
    <primary slot="0">
      <ROM id="BIOS"><mem base="0" size="0xC000"/><rom><filename>main.rom</filename></rom></ROM>
    </primary>
    <primary slot="1" external="true"/>
    <primary slot="2" external="true"/>
    <primary slot="3">
      <secondary slot="0">
        <ROM id="Sub ROM"><mem base="0" size="0x4000"/><rom><filename>sub.rom</filename></rom></ROM>
      </secondary>
      <secondary slot="2">
        <MemoryMapper id="Main RAM"><mem base="0" size="0x10000"/><size>512</size></MemoryMapper>
      </secondary>
    </primary>
    <PPI id="ppi">
      <io base="0xA8" num="4"/><sound><volume>16000</volume></sound><key_ghosting>false</key_ghosting>
      <keyboard_type>{keyboard}</keyboard_type><code_kana_locks>{japanese}</code_kana_locks>
    </PPI>
    <VDP id="VDP">
      <io base="0x98" num="4" type="O"/><io base="0x98" num="2" type="I"/><version>V9938</version><vram>128</vram>
    </VDP>
    <PSG id="PSG">
      <io base="0xA0" num="2" type="O"/><io base="0xA2" num="1" type="I"/>
      <type>YM2149</type><sound><volume>21000</volume></sound>
    </PSG>
    <RTC id="Clock">
      <io base="0xB4" num="2" type="O"/><io base="0xB5" num="1" type="I"/><sramname>clock.cmos</sramname>
    </RTC>
    <PrinterPort id="Printer Port"><io base="0x90" num="2"/></PrinterPort>
  </devices>
</msxconfig>
)xml";

}  // namespace

std::filesystem::path write_openmsx_machine(int hz, const std::filesystem::path& folder) {
    const sim::Bios bios = sim::read_bios(hz, false);
    const bool japanese = bios.has_japanese_keyboard();
    asmgen::write_if_changed(folder / "main.rom", bios.main);
    asmgen::write_if_changed(folder / "sub.rom", bios.sub);
    asmgen::write_if_changed(folder / "machine.xml",
                             fmt::format(machine_description, fmt::arg("hz", hz), fmt::arg("japanese", japanese),
                                         fmt::arg("keyboard", japanese ? "jp_ansi" : "int")));
    return folder / "machine";
}

}  // namespace msx2kit::cli
