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
	flag.Parse()
	if err := run(*check); err != nil {
		fmt.Fprintln(os.Stderr, "generate:", err)
		os.Exit(1)
	}
}

func run(check bool) error {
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
	return nil
}
