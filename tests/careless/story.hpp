// The story that every random project has, and what the model remembers of it.
#pragma once

#include <set>
#include <string_view>

namespace msx2kit::careless {

/// Its one line is the plan's last string.
constexpr std::string_view story_line = "Once upon a time.";
constexpr std::string_view story_text = R"(title: Count
---
<<declare $n = 5>>
<<declare $b = false>>
<<set $n += 3>>
<<set $b to not $b>>
===
title: Speak
---
Once upon a time.
<<detour Count>>
===
title: Pause
---
<<wait 0.05>>
===
title: Jolt
---
<<flash>>
===
title: Halt
---
<<set $n -= 1>>
<<halt_story>>
<<set $n to 0>>
===
title: Save
---
<<set $b to save(1)>>
===
)";

struct StoryMemory {
    int n = 5;
    bool b = false;
    std::set<int> flagged;
};

/// An object's property q, where 0 is none.
constexpr int property_of_thing(int thing) {
    return thing % 2 * (thing - 4);
}

}  // namespace msx2kit::careless
