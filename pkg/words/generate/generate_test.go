package main

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const header = "word\treason\n"

// fixture writes a tiny SCOWL and review, with some files replaced, and returns the three folders.
func fixture(t *testing.T, replaced map[string]string) (scowl, review, out string) {
	t.Helper()
	files := map[string]string{
		"scowl/english-words.10":         "zebra\ncrane\ncats\nbaked\nglass\nbonus\nspeed\nchaos\ncafé\ncat's\nParis\na\nox\nelephant\n",
		"scowl/english-words.35":         "planet\nrainbow\ngrim\ntoad\nugh\n",
		"scowl/english-words.50":         "okapi\nzither\n",
		"scowl/english-words.70":         "adze\n",
		"scowl/english-words.80":         "abye\n",
		"scowl/english-words.95":         "aalii\n",
		"scowl/american-words.10":        "color\n",
		"scowl/british-words.10":         "colour\n",
		"scowl/english-abbreviations.10": "dept\n",
		"scowl/special-hacker.50":        "grep\n",
		"review/blocked.tsv":             header + "toad\tstands for a slur\n",
		"review/guesses-added.tsv":       header + "cyber\tmodern\ntoad\tblocking wins\n",
		"review/answers-added.tsv":       header + "chaos\tno plural\ntoad\tblocking wins\n",
		"review/answers-removed.tsv":     header + "grim\tdistressing\n",
		"review/grid-added.tsv":          header + "app\teveryday\ntoad\tblocking wins\n",
		"review/grid-removed.tsv":        header + "ugh\tdoubtful\n",
	}
	maps.Copy(files, replaced)
	root := t.TempDir()
	for name, text := range files {
		path := filepath.Join(root, name)
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o750))
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	}
	return filepath.Join(root, "scowl"), filepath.Join(root, "review"), filepath.Join(root, "lists")
}

func TestTheListsFollowTheRecipe(t *testing.T) {
	scowl, review, out := fixture(t, nil)
	require.NoError(t, generate(scowl, review, out))

	for name, want := range map[string]string{
		"answers-4.txt": "",
		"answers-5.txt": "bonus chaos color crane glass okapi speed zebra ",
		"answers-6.txt": "planet ",
		"answers-7.txt": "rainbow ",
		"guesses-4.txt": "abye adze cafe cats grim ",
		"guesses-5.txt": "baked bonus chaos color crane cyber glass okapi speed zebra ",
		"guesses-6.txt": "colour planet zither ",
		"guesses-7.txt": "rainbow ",
		"grid.txt":      "adze app cafe cats grim ox ",
	} {
		got, err := os.ReadFile(filepath.Join(out, name))
		require.NoError(t, err)
		assert.Equal(t, strings.ReplaceAll(want, " ", "\n"), string(got), name)
	}
}

func TestBadInputIsNamedAndNothingIsWritten(t *testing.T) {
	for name, c := range map[string]struct{ file, text, want string }{
		"Latin-1":            {"scowl/english-words.10", "caf\xe9\n", "english-words.10 is not UTF-8"},
		"no header":          {"review/blocked.tsv", "toad\tslur\n", "blocked.tsv:1: want the header"},
		"no reason":          {"review/blocked.tsv", header + "toad\n", "blocked.tsv:2: want"},
		"upper case":         {"review/blocked.tsv", header + "newt\tslur\nToad\tslur\n", "blocked.tsv:3: want"},
		"unguessable answer": {"review/answers-added.tsv", header + "qwert\tnew\n", `"qwert" could not be guessed`},
	} {
		t.Run(name, func(t *testing.T) {
			scowl, review, out := fixture(t, map[string]string{c.file: c.text})
			require.ErrorContains(t, generate(scowl, review, out), c.want)
			assert.NoDirExists(t, out)
		})
	}
}

func TestAWrongFolderIsRefused(t *testing.T) {
	scowl, review, out := fixture(t, nil)
	require.ErrorContains(t, generate(review, review, out), "has no SCOWL words")
	require.ErrorIs(t, generate(filepath.Join(scowl, "absent"), review, out), os.ErrNotExist)
	require.ErrorIs(t, generate(scowl, scowl, out), os.ErrNotExist)
	assert.NoDirExists(t, out)
}
