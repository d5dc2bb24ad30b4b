// Command generate rewrites the documents in api/, checks them, or freezes a release.
package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"github.com/wordclash/wordclash/tests/contract"
)

func main() {
	check := flag.Bool("check", false, "write nothing, and fail if a document is stale")
	freeze := flag.Bool("freeze", false, "also record this build as the release that later ones must not break")
	flag.Parse()
	if err := run(*check, *freeze); err != nil {
		fmt.Fprintln(os.Stderr, "generate:", err)
		os.Exit(1)
	}
}

func run(check, freeze bool) error {
	root, err := contract.Root()
	if err != nil {
		return err
	}
	files, err := contract.Documents(root)
	if err != nil {
		return err
	}
	if check {
		return contract.CheckFresh(root, files)
	}
	for path, text := range files {
		if err := os.WriteFile(filepath.Join(root, path), text, 0o644); err != nil {
			return err
		}
	}
	if freeze {
		return contract.Freeze(root)
	}
	return nil
}
