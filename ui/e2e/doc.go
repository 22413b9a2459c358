// Package e2e holds the end-to-end tests. Each runs the Spinoff binary on its own Xvfb server, sends it keys and
// clicks, and checks its history, its files and its pixels. They run only on Linux, and -short skips them.
//
// The stress tests default to small sizes. SPINOFF_KILLS, SPINOFF_EVENTS, SPINOFF_ROWS and SPINOFF_SEED override
// them, as scripts/stress does. SPINOFF_BINARY is the path of a binary to test instead of a new build.
package e2e
