package stats

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/wordclash/wordclash/api/events"
	"github.com/wordclash/wordclash/pkg/eventlog"
)

const (
	readSize = 4000
	// A transaction takes up to this many events, or what was read in reviewEvery.
	catchUpSize = 4000
)

// stretch is the counted events of a part of the log.
type stretch struct {
	events  []events.Event
	through uint64
}

// catchUp folds the log up to where it ends now, reading ahead while it writes.
func (w *writer) catchUp(ctx context.Context) error {
	end, err := w.Log.End(ctx)
	if err != nil {
		return err
	}
	group, ctx := errgroup.WithContext(ctx)
	stretches, after := make(chan stretch), w.at.sequence
	group.Go(func() error {
		defer close(stretches)
		for after < end {
			next, err := skim(ctx, w.Log, after, end)
			if err != nil {
				return err
			}
			select {
			case stretches <- next:
				after = next.through
			case <-ctx.Done():
				return ctx.Err()
			}
		}
		return nil
	})
	group.Go(func() error {
		for next := range stretches {
			if err := w.advance(ctx, next.through, next.events); err != nil {
				return err
			}
			w.Stuck.Clear(worker, "")
			w.refollow()
			if w.report != nil {
				w.report(next.through, end)
			}
		}
		return nil
	})
	return group.Wait()
}

// skim reads the next stretch. Decoding is most of the cost of reading, so it decodes only the messages that name a counted type.
func skim(ctx context.Context, log *eventlog.Log, after, end uint64) (stretch, error) {
	var types [][]byte
	for _, data := range counted {
		types = append(types, []byte(events.New(data).Type))
	}
	read := stretch{through: after}
	for begun := time.Now(); read.through < end && len(read.events) < catchUpSize && time.Since(begun) < reviewEvery; {
		messages, err := log.Stream.Read(ctx, "", read.through, readSize)
		if err != nil {
			return read, err
		}
		if len(messages) == 0 {
			time.Sleep(10 * time.Millisecond) // a replica that is behind has answered
		}
		for _, m := range messages {
			if read.through++; m.Sequence != read.through {
				return read, fmt.Errorf("message %d is missing: the log is damaged", read.through)
			}
			if !slices.ContainsFunc(types, func(name []byte) bool { return bytes.Contains(m.Data, name) }) {
				continue
			}
			decoded, err := eventlog.Decode(m)
			if err != nil {
				return read, err
			}
			read.events = onlyCounted(read.events, decoded)
		}
	}
	if read.through == after {
		return read, fmt.Errorf("no replica has message %d", after+1)
	}
	return read, nil
}
