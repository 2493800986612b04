package sources

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/skilllint/skilllint/internal/loopback"
)

const maxRedirects = 5

// Download is a request for one file.
type Download struct {
	URL      string
	MaxBytes int64
	// Timeout covers the whole exchange, the body included.
	Timeout time.Duration
}

// Reply is a whole body with the status 200.
type Reply struct {
	Body []byte
	// RedirectedTo is the address that answered, if it is another.
	RedirectedTo string
}

// Get fetches the file. Its errors are worded for the user.
func (d Download) Get(ctx context.Context) (Reply, error) {
	if err := CheckWebURL(d.URL); err != nil {
		return Reply{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, d.Timeout)
	defer cancel()
	reply, err := d.get(ctx)
	urlErr, isURLErr := errors.AsType[*url.Error](err)
	switch {
	case err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded):
		err = fmt.Errorf("timed out: no whole reply within %s", d.Timeout)
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF):
		err = errors.New("the reply was cut off")
	case isURLErr:
		err = urlErr.Err
	}
	return reply, err
}

func (d Download) get(ctx context.Context) (Reply, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, d.URL, nil)
	if err != nil {
		return Reply{}, err
	}
	request.Header.Set("User-Agent", "skilllint")
	response, err := (&http.Client{CheckRedirect: checkRedirect}).Do(request)
	if err != nil {
		return Reply{}, err
	}
	defer response.Body.Close()
	tooLarge := fmt.Errorf("the reply is larger than the limit of %d MiB", d.MaxBytes>>20)
	if response.StatusCode != http.StatusOK {
		return Reply{}, statusError(response)
	} else if response.ContentLength > d.MaxBytes {
		return Reply{}, tooLarge
	}
	var reply Reply
	if reply.Body, err = io.ReadAll(io.LimitReader(response.Body, d.MaxBytes+1)); err != nil {
		return Reply{}, err
	}
	switch {
	case int64(len(reply.Body)) > d.MaxBytes:
		return Reply{}, tooLarge
	case isWebPage(response.Header.Get("Content-Type"), reply.Body):
		return Reply{}, errors.New("the reply is an HTML page, not the file; use the address of the raw file")
	case response.Request.Response != nil:
		// The query of a redirect often holds a signature.
		final := *response.Request.URL
		final.RawQuery = ""
		reply.RedirectedTo = Redact(final.String())
	}
	return reply, nil
}

func statusError(response *http.Response) error {
	status := strings.TrimSpace(fmt.Sprintf("HTTP %d %s", response.StatusCode, http.StatusText(response.StatusCode)))
	switch wait := response.Header.Get("Retry-After"); {
	case response.StatusCode == http.StatusTooManyRequests && wait != "":
		return fmt.Errorf("%s: rate limited; try again later (Retry-After: %.40s)", status, wait)
	case response.StatusCode == http.StatusTooManyRequests:
		return fmt.Errorf("%s: rate limited; try again later", status)
	case response.StatusCode == http.StatusNotFound:
		return fmt.Errorf("%s: the file has moved, or is private", status)
	}
	return errors.New(status)
}

// isWebPage trusts the header only where the body agrees, since some servers
// label every file as HTML.
func isWebPage(contentType string, body []byte) bool {
	start := strings.ToLower(strings.TrimLeft(string(body[:min(len(body), 512)]), "\ufeff \t\r\n"))
	return strings.HasPrefix(start, "<!doctype html") || strings.HasPrefix(start, "<html") ||
		strings.Contains(contentType, "html") && strings.HasPrefix(start, "<")
}

func checkRedirect(next *http.Request, via []*http.Request) error {
	if len(via) > maxRedirects {
		return fmt.Errorf("more than %d redirects", maxRedirects)
	}
	err := CheckWebURL(next.URL.String())
	if err == nil && loopback.Is(next.URL) && !loopback.Is(via[0].URL) {
		err = errors.New("it leads to this machine")
	}
	if err != nil {
		return fmt.Errorf("refused a redirect: %w", err)
	}
	return nil
}

// CheckWebURL accepts HTTPS, and plain HTTP to this machine.
func CheckWebURL(address string) error {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Hostname() == "" || parsed.Scheme != "https" && parsed.Scheme != "http" {
		return fmt.Errorf("%q is not an https:// address", Redact(address))
	}
	return checkEncrypted(parsed)
}

func checkEncrypted(address *url.URL) error {
	if (address.Scheme == "http" || address.Scheme == "git") && !loopback.Is(address) {
		return fmt.Errorf("plain %s:// is allowed only to loopback; use https:// for %s", address.Scheme, address.Hostname())
	}
	return nil
}

// Redact removes the password or token from an address.
func Redact(address string) string {
	parsed, err := url.Parse(address)
	if err != nil || parsed.User == nil {
		return address
	}
	if strings.HasPrefix(parsed.Scheme, "http") {
		parsed.User = nil
	} else {
		parsed.User = url.User(parsed.User.Username())
	}
	return parsed.String()
}
