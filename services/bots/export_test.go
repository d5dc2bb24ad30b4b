package bots

import (
	"context"

	"github.com/wordclash/wordclash/pkg/service"
)

// Usurp is Run for an instance that believes that it leads, whoever else does.
func Usurp(ctx context.Context, env *service.Env, config Config) error {
	return newBots(env, config).play(ctx)
}
