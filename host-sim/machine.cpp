#include "host-sim/machine.hpp"
