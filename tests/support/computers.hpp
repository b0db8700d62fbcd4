// openMSX machine files with C-BIOS, put together slot by slot.
#pragma once

#include <fmt/core.h>

#include <array>
#include <string>

namespace msx2kit::test {

inline std::string bios_rom(const std::string& name, int base, int size) {
    return fmt::format(
        "<ROM id='{0}'><mem base='{1}' "
        "size='{2}'/><rom><filename>/usr/share/cbios/cbios_{0}.rom</filename></rom></ROM>",
        name, base, size);
}

inline std::string ram_pages(int first, int count) {
    return fmt::format("<RAM id='RAM {}'><mem base='{}' size='{}'/></RAM>", first, first * 0x4000, count * 0x4000);
}

inline const std::string cartridge_here = "external";

inline std::string slot(const std::string& kind, int number, const std::string& contents) {
    return contents == cartridge_here ? fmt::format("<{} slot='{}' external='true'/>", kind, number)
                                      : fmt::format("<{0} slot='{1}'>{2}</{0}>", kind, number, contents);
}

inline std::string expanded(const std::array<std::string, 4>& subslots) {
    std::string text;
    for (int number = 0; number < 4; ++number) text += slot("secondary", number, subslots[number]);
    return text;
}

inline const std::string msx1_bios = bios_rom("main_msx1_jp", 0, 0x8000),
                         msx2_bios = bios_rom("main_msx2_jp", 0, 0x8000), sub_rom = bios_rom("sub", 0, 0x4000);

struct Computer {
    std::string name;
    std::array<std::string, 4> slots{msx2_bios, cartridge_here, "", expanded({sub_rom, "", ram_pages(0, 4), ""})};
    std::string vdp = "V9938";
    int vram = 128;
    int cartridge_slot = 1;

    std::string machine_file() const {
        std::string devices;
        for (int number = 0; number < 4; ++number) devices += slot("primary", number, slots[number]);
        return fmt::format(R"(<?xml version="1.0" ?>
            <!DOCTYPE msxconfig SYSTEM 'msxconfig2.dtd'>
            <msxconfig><info><manufacturer>msx2kit</manufacturer><code>test</code></info><devices>{}
              <PPI id='ppi'><io base='0xA8' num='4'/><sound><volume>0</volume></sound></PPI>
              <PSG id='PSG'><io base='0xA0' num='4'/><sound><volume>0</volume></sound></PSG>
              <VDP id='VDP'><io base='0x98' num='4'/><version>{}</version><vram>{}</vram></VDP>
            </devices></msxconfig>)",
                           devices, vdp, vram);
    }
};

}  // namespace msx2kit::test
