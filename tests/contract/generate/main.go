// Command generate rewrites the documents in api/.
package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/wordclash/wordclash/tests/contract"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "generate:", err)
		os.Exit(1)
	}
}

func run() error {
	root, err := contract.Root()
	if err != nil {
		return err
	}
	files, err := contract.Documents(root)
	if err != nil {
		return err
	}
	for path, text := range files {
		if err := os.WriteFile(filepath.Join(root, path), text, 0o644); err != nil {
			return err
		}
	}
	return nil
}
