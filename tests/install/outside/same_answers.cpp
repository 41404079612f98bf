#include "fingerprint.hpp"

int main() {
    return wickdelve::samples::fingerprint() == wickdelve::samples::recorded_fingerprint ? 0 : 1;
}
