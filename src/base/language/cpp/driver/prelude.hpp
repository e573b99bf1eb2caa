// The precompiled header.
#include "start.hpp"

#include <bits/stdc++.h>

#include "values.hpp"
