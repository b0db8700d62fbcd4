#include "vdp/v9938.hpp"
