// Prints the bits of cutfill_height for each `x z seed` line of stdin.

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "cutfill.h"

int main(void) {
    double x, z;
    uint32_t seed;
    while (scanf("%lf %lf %" SCNu32, &x, &z, &seed) == 3) {
        double height = cutfill_height(x, z, seed);
        uint64_t bits;
        memcpy(&bits, &height, sizeof bits);
        printf("%016" PRIx64 "\n", bits);
    }
    return 0;
}
