package replay

import (
	"context"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"

	"github.com/wordclash/wordclash/api"
)

func TestReviewsTakeFewSlotsAreWorkedOutOnceAndAreRefusedPastTheQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, release := newReviewer(nil, 2), make(chan struct{})
		var begun atomic.Int32
		ask := func(key int) error {
			_, err := remembered(context.Background(), r, r.grids, strconv.Itoa(key), func() (api.GridReview, error) {
				begun.Add(1)
				<-release
				return api.GridReview{}, nil
			})
			return err
		}
		r.grids.Add("-1", api.GridReview{})
		var asking sync.WaitGroup
		for n := range maxWaiting {
			asking.Go(func() { assert.NoError(t, ask(n%2)) })
			if n < 2 {
				synctest.Wait()
			}
		}
		synctest.Wait()
		assert.EqualValues(t, 2, begun.Load())
		assert.Equal(t, api.Unavailable, api.CodeOf(ask(2)))
		assert.NoError(t, ask(-1), "one that is cached does not wait")
		close(release)
		asking.Wait()
		assert.LessOrEqual(t, begun.Load(), int32(3), "a slot that is free first may begin what the other is just ending")
	})
}
