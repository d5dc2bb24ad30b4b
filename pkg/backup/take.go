package backup

import (
	"context"
	"fmt"
	"io"
	"time"

	"github.com/wordclash/wordclash/api/commands"
	"github.com/wordclash/wordclash/pkg/service"
	"github.com/wordclash/wordclash/pkg/stream"
)

const (
	readBatch = 2000
	// patience rides out an election.
	patience = 30 * time.Second
)

// Cut is the moment that a backup shows.
type Cut struct {
	Header
	env *service.Env
	// beat is from before the cut, so that a restored server gives all the time since back to the clocks.
	beat stream.Message
}

// Begin notes where the log ends. Every command that has been acknowledged comes before that.
func Begin(ctx context.Context, env *service.Env) (*Cut, error) {
	c := &Cut{Header: Header{Kind: kind, Format: service.Format, Made: env.Now().UTC().Truncate(time.Second)}, env: env}
	identity, err := env.Identity.State(ctx)
	if err == nil {
		c.beat, err = env.Settings.Last(ctx, settingsPrefix+commands.BeatKey)
	}
	if err == nil {
		c.Log, err = env.Log.End(ctx)
	}
	c.Records = identity.Msgs
	return c, err
}

// Write writes the backup while play goes on. The buckets come last: whatever an event cites was stored before it.
func (c *Cut) Write(ctx context.Context, to io.Writer) error {
	w := newWriter(to, c.Header)
	err := c.copyLog(ctx, w)
	if err == nil {
		err = copyBucket(ctx, w, c.env.Identity.Stream)
	}
	if err == nil {
		err = copyBucket(ctx, w, c.env.Settings.Stream)
	}
	if err == nil && c.beat.Sequence != 0 {
		err = w.add(c.beat.Subject, c.beat.Data)
	}
	if err != nil {
		return err
	}
	return w.close()
}

func (c *Cut) copyLog(ctx context.Context, w *writer) error {
	for after := uint64(0); after < c.Log; {
		messages, _, err := next(ctx, c.env.Log.Stream, after, int(min(c.Log-after, readBatch)))
		if err != nil {
			return err
		}
		if len(messages) == 0 || messages[len(messages)-1].Sequence != after+uint64(len(messages)) {
			return fmt.Errorf("a message after %d is missing: the log is damaged", after)
		}
		for _, m := range messages {
			if err := w.add(m.Subject, m.Data); err != nil {
				return err
			}
			after++
		}
	}
	return nil
}

// copyBucket chases the bucket's end, since a key that is rewritten meanwhile moves there.
func copyBucket(ctx context.Context, w *writer, bucket *stream.Stream) error {
	for after := uint64(0); ; {
		messages, end, err := next(ctx, bucket, after, readBatch)
		if err != nil {
			return err
		}
		for _, m := range messages {
			if err := w.add(m.Subject, m.Data); err != nil {
				return err
			}
			after = m.Sequence
		}
		if len(messages) == 0 || after >= end {
			return nil
		}
	}
}

// next returns some messages that follow a sequence, and where the stream ended just before they were read.
// It returns none only if the leader has none.
func next(ctx context.Context, s *stream.Stream, after uint64, limit int) (messages []stream.Message, end uint64, err error) {
	for began := time.Now(); ; time.Sleep(250 * time.Millisecond) {
		state, err := s.State(ctx)
		if err == nil {
			messages, err = s.ReadOn(ctx, "", after, limit)
		}
		if err == nil || ctx.Err() != nil || time.Since(began) > patience {
			return messages, state.LastSeq, err
		}
	}
}
