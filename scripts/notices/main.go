// Notices prints the licences of everything in the program, for scripts/licences.
package main

import (
	"fmt"
	"os"
)

func main() {
	notices, err := collect()
	if err != nil {
		fmt.Fprintln(os.Stderr, "notices:", err)
		os.Exit(1)
	}
	fmt.Print(format(notices))
}
