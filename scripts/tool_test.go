package scripts

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// machine returns a folder with the basic programs and these shell scripts, and a way to run tool with only that
// folder on PATH.
func machine(t *testing.T, scripts map[string]string) (bin string, tool func(name string) (string, error)) {
	bin, tools := t.TempDir(), t.TempDir()
	for _, name := range strings.Fields("bash chmod flock mkdir perl rm sleep tail touch") {
		if path, err := exec.LookPath(name); err == nil {
			require.NoError(t, os.Symlink(path, filepath.Join(bin, name)))
		}
	}
	for name, text := range scripts {
		require.NoError(t, os.WriteFile(filepath.Join(bin, name), []byte("#!/bin/sh\n"+text), 0o700))
	}
	return bin, func(name string) (string, error) {
		command := exec.Command("./tool", name)
		command.Env = []string{"PATH=" + bin, "WORDCLASH_TOOLS=" + tools}
		out, err := command.CombinedOutput()
		return string(out), err
	}
}

func TestSimultaneousCallsInstallAProgramOnce(t *testing.T) {
	bin, tool := machine(t, map[string]string{
		"micromamba": `echo once >>"$PATH/calls"; sleep 0.2; mkdir -p "$5/bin"; touch "$5/bin/caddy"; chmod +x "$5/bin/caddy"`,
	})
	var callers sync.WaitGroup
	for range 4 {
		callers.Go(func() {
			out, err := tool("caddy")
			assert.NoError(t, err)
			assert.True(t, strings.HasSuffix(out, "/caddy/bin/caddy\n"), out)
		})
	}
	callers.Wait()
	calls, err := os.ReadFile(filepath.Join(bin, "calls"))
	require.NoError(t, err)
	assert.Equal(t, "once\n", string(calls))
}

func TestRootFallsBackOnAptWhenMicromambaFails(t *testing.T) {
	bin, tool := machine(t, map[string]string{
		"micromamba": "exit 1", "id": "echo 0",
		"apt-get": `case "$*" in *install*caddy) touch "$PATH/caddy"; chmod +x "$PATH/caddy" ;; esac`,
	})
	out, err := tool("caddy")
	require.NoError(t, err, out)
	assert.Contains(t, out, filepath.Join(bin, "caddy"))
}

func TestAUserWhoCannotInstallIsToldWhatToDo(t *testing.T) {
	_, tool := machine(t, map[string]string{"id": "echo 1000", "apt-get": "exit 0"})
	out, err := tool("caddy")
	require.Error(t, err)
	assert.Contains(t, out, "sudo apt-get install caddy")
}
