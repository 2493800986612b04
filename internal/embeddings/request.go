package embeddings

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
)

const (
	attempts         = 4
	firstBackoff     = 500 * time.Millisecond
	longestWait      = 60 * time.Second
	maxResponseBytes = 64 << 20
)

// transientError is a failure that another attempt may get past.
type transientError struct {
	error
	// wait is how long the server asked us to wait, or zero.
	wait time.Duration
}

func (c *Client) requestWithRetries(ctx context.Context, texts []string) ([]Vector, error) {
	for attempt := 1; ; attempt++ {
		vectors, err := c.request(ctx, texts)
		failure, transient := errors.AsType[transientError](err)
		switch {
		case !transient:
			return vectors, err
		case attempt == attempts:
			return nil, fmt.Errorf("%w (tried %d times)", err, attempts)
		case failure.wait > longestWait:
			return nil, fmt.Errorf("%w (it asks to wait %s)", err, failure.wait.Round(time.Second))
		case failure.wait <= 0:
			backoff := firstBackoff << (attempt - 1)
			failure.wait = backoff - rand.N(backoff/4) // with jitter
		}
		c.Notice(fmt.Sprintf("embeddings: %v; trying again in %s", err, failure.wait.Round(time.Millisecond)))
		if err := c.sleep(ctx, failure.wait); err != nil {
			return nil, err
		}
	}
}

func sleep(ctx context.Context, wait time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(wait):
		return nil
	}
}

func (c *Client) request(ctx context.Context, texts []string) ([]Vector, error) {
	body, err := json.Marshal(struct {
		Model  string   `json:"model"`
		Input  []string `json:"input"`
		Format string   `json:"encoding_format"`
	}{c.model, texts, "float"})
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.endpoint.String(), bytes.NewReader(body))
	if err != nil {
		return nil, transportError(err)
	}
	request.Header.Set("Content-Type", "application/json")
	if c.key != "" {
		request.Header.Set("Authorization", "Bearer "+c.key)
	}
	response, err := c.http.Do(request)
	if err != nil {
		return nil, transportError(err)
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(io.LimitReader(response.Body, maxResponseBytes))
	if err != nil {
		return nil, transportError(err)
	}
	if response.StatusCode != http.StatusOK {
		return nil, c.statusError(response, answer)
	}
	return decode(answer, len(texts))
}

// transportError drops the URL, which may hold a secret. Only a connection
// that broke is worth another try: nobody should sit through four time-outs.
func transportError(err error) error {
	if urlErr, ok := errors.AsType[*url.Error](err); ok {
		err = urlErr.Err
	}
	if netErr, ok := errors.AsType[net.Error](err); ok && netErr.Timeout() {
		return errors.New("the request timed out")
	}
	opErr, isOp := errors.AsType[*net.OpError](err)
	if isOp && opErr.Op != "dial" || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return transientError{error: fmt.Errorf("the connection broke: %w", err)}
	}
	return err
}

func (c *Client) statusError(response *http.Response, answer []byte) error {
	status := response.StatusCode
	message := fmt.Sprintf("HTTP %d %s", status, http.StatusText(status))
	if said := serverMessage(answer); said != "" {
		if c.key != "" {
			said = strings.ReplaceAll(said, c.key, "[key]")
		}
		message += fmt.Sprintf(": %.300q", said)
	}
	if status == http.StatusUnauthorized {
		message += "; the key is taken from " + keyVariable
	}
	// A spent quota has the status of a rate limit, but waiting does not help.
	limited := status == http.StatusTooManyRequests && !bytes.Contains(answer, []byte("insufficient_quota"))
	unwell := status >= http.StatusInternalServerError && status != http.StatusNotImplemented
	if limited || unwell || status == http.StatusRequestTimeout || status == http.StatusConflict {
		return transientError{errors.New(message), retryAfter(response.Header)}
	}
	return errors.New(message)
}

// serverMessage reads {"error": {"message": "..."}} and {"error": "..."}.
func serverMessage(answer []byte) string {
	var nested struct{ Error struct{ Message string } }
	if json.Unmarshal(answer, &nested) == nil {
		return nested.Error.Message
	}
	var flat struct{ Error string }
	_ = json.Unmarshal(answer, &flat) // any other body has no message
	return flat.Error
}

func retryAfter(header http.Header) time.Duration {
	if millis, err := strconv.ParseUint(header.Get("Retry-After-Ms"), 10, 32); err == nil {
		return time.Duration(millis) * time.Millisecond
	}
	if wait, err := time.ParseDuration(header.Get("Retry-After") + "s"); err == nil {
		return wait
	}
	if at, err := http.ParseTime(header.Get("Retry-After")); err == nil {
		return time.Until(at)
	}
	return 0
}

func decode(answer []byte, count int) ([]Vector, error) {
	var body struct {
		Data []struct {
			Index     *int
			Embedding Vector
		}
	}
	if json.Unmarshal(answer, &body) != nil {
		return nil, errors.New("the answer is not a list of embeddings in JSON")
	}
	if len(body.Data) != count {
		return nil, fmt.Errorf("the answer has %d embeddings for %d texts", len(body.Data), count)
	}
	vectors := make([]Vector, count)
	for i, item := range body.Data {
		if item.Index != nil {
			i = *item.Index
		}
		if i < 0 || i >= count || vectors[i] != nil || len(item.Embedding) == 0 {
			return nil, fmt.Errorf("the embedding with index %d is empty, repeated or out of range", i)
		}
		vectors[i] = normalised(item.Embedding)
	}
	return vectors, nil
}
