package contract

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

// These read the help that kong prints.
var (
	commandLine = regexp.MustCompile(`(?m)^  ([a-z][a-z-]*(?: [a-z][a-z-]*)*)(?:  | [<\[-]|$)`)
	usageLine   = regexp.MustCompile(`^wordclash((?: [a-z][a-z-]*)*)(.*)`)
	flagLine    = regexp.MustCompile(`(?m)^ {2,6}(-\w, )?--(\[no-\])?([a-z][a-z0-9-]*)(=?)`)
	variable    = regexp.MustCompile(`\$WORDCLASH_\w+`)
)

// cliHelp builds the binary and returns the help of all its commands.
func cliHelp(root string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "wordclash-contract")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	binary := filepath.Join(dir, "wordclash.exe")
	if _, err := goCommand(root, "build", "-trimpath", "-ldflags=-s -w", "-o", binary, "./services/cmd/wordclash"); err != nil {
		return nil, err
	}
	return allHelp(func(args ...string) ([]byte, error) {
		command := exec.Command(binary, args...)
		// Defaults that come from the environment stay out of the record.
		command.Env, command.Stderr = []string{"COLUMNS=120"}, os.Stderr
		return command.Output()
	})
}

func allHelp(run func(args ...string) ([]byte, error)) ([]byte, error) {
	text, err := run("--help")
	if err != nil {
		return nil, err
	}
	_, list, _ := strings.Cut(string(text), "\nCommands:\n")
	commands := commandLine.FindAllStringSubmatch(list, -1)
	if commands == nil {
		return nil, errors.New("wordclash --help lists no commands")
	}
	for _, command := range commands {
		help, err := run(append(strings.Fields(command[1]), "--help")...)
		if err != nil {
			return nil, err
		}
		text = append(append(text, '\n'), help...)
	}
	return text, nil
}

func cliTerms(text []byte) (*terms, error) {
	t := newTerms()
	for _, help := range strings.Split(string(text), "Usage: ")[1:] {
		usage := usageLine.FindStringSubmatch(help)
		if usage == nil {
			return nil, errors.New("a usage line does not start with wordclash")
		}
		command := "wordclash" + usage[1]
		exists := command + " exists"
		t.promise("%s", exists)
		place := 0
		for _, word := range strings.Fields(usage[2]) {
			if flag, _, _ := strings.Cut(word, "="); strings.HasPrefix(flag, "--") {
				t.demand(exists, "%s needs %s", command, flag)
			} else if strings.Contains(word, "<") {
				place++
				t.promise("%s takes argument %d", command, place)
				if word[0] == '<' {
					t.demand(exists, "%s needs argument %d", command, place)
				}
			}
		}
		for _, flag := range flagLine.FindAllStringSubmatch(help, -1) {
			short, negatable, name, equals := flag[1], flag[2], flag[3], flag[4]
			t.promise("%s takes --%s%s", command, name, equals)
			if short != "" {
				t.promise("%s takes %s for --%s", command, short[:2], name)
			}
			if negatable != "" {
				t.promise("%s takes --no-%s", command, name)
			}
		}
		for _, name := range variable.FindAllString(help, -1) {
			t.promise("%s reads %s", command, name)
		}
	}
	return t, nil
}
