package embeddings

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"fmt"
	"maps"
	"path/filepath"

	"github.com/skilllint/skilllint/internal/safefile"
	"github.com/skilllint/skilllint/loader/source"
)

const (
	cacheVersion = "v1"
	// A few files, rather than one or one for each text, keep both a first run
	// and the saving of one more query cheap.
	shardCount    = 16
	maxShardBytes = 256 << 20
)

// shard maps the hash of a text to its vector.
type shard map[[sha256.Size]byte]Vector

// cache holds one model's vectors. A file that cannot be read is empty.
type cache struct {
	dir           string
	stored, fresh [shardCount]shard
}

func openCache(dir, model string) *cache {
	if dir == "" {
		return &cache{}
	}
	sum := sha256.Sum256([]byte(model))
	return &cache{dir: filepath.Join(dir, cacheVersion, fmt.Sprintf("%x", sum[:8]))}
}

func (c *cache) path(n int) string { return filepath.Join(c.dir, fmt.Sprintf("%x.gob", n)) }

func (c *cache) get(text string) Vector {
	key := sha256.Sum256([]byte(text))
	n := int(key[0]) % shardCount
	if vector, ok := c.fresh[n][key]; ok || c.dir == "" {
		return vector
	}
	if c.stored[n] == nil {
		raw, _ := source.Disk{}.ReadFile(c.path(n), maxShardBytes)
		c.stored[n] = decodeShard(raw)
	}
	return c.stored[n][key]
}

func (c *cache) put(text string, vector Vector) {
	key := sha256.Sum256([]byte(text))
	n := int(key[0]) % shardCount
	if c.fresh[n] == nil {
		c.fresh[n] = shard{}
	}
	c.fresh[n][key] = vector
}

func (c *cache) save() error {
	for n, fresh := range c.fresh {
		if fresh == nil || c.dir == "" {
			continue
		}
		err := safefile.Writer{NewMode: 0o600}.Update(c.path(n), func(old []byte) ([]byte, error) {
			merged := decodeShard(old)
			maps.Copy(merged, fresh)
			var out bytes.Buffer
			err := gob.NewEncoder(&out).Encode(merged)
			return out.Bytes(), err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func decodeShard(raw []byte) shard {
	vectors := shard{}
	if gob.NewDecoder(bytes.NewReader(raw)).Decode(&vectors) != nil {
		return shard{}
	}
	return vectors
}
