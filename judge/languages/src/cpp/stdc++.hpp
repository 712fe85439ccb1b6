// Stands in for <bits/stdc++.h>, which only GCC has. The prelude does its job at half the cost.

#if defined(LADDER_WHOLE_LIBRARY) || defined(LADDER_AS_IT_IS)
#if __has_include_next(<bits/stdc++.h>)
#include_next <bits/stdc++.h>
#endif
#endif
