#pragma once

/// Every procedure, in the order of the menus. Each has a folder of its name here, which defines
/// `NAME::generator()`, and one in widgets/procedures, which defines `NAME::makeDesk()`.
#define PIPDELVE_EACH_PROCEDURE(DO) DO(cave) DO(geomorph) DO(tarot) DO(drop) DO(tunnels) DO(wilderness)
