#pragma once

#include "core/adventure/author.h"

namespace pipdelve {

/// A list is stale once those in it no longer live here. One that the GM has changed is never so.
enum class Renew { IfStale, Always };

/// Gives the level a d6 table of wanderers, made of the creatures in its key, and finishes the author's work.
void rollWanderers(Author& author, Renew renew);

} // namespace pipdelve
