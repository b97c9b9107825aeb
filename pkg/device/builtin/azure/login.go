package azure

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"time"

	"github.com/Azure/azure-sdk-for-go/sdk/azcore"
	"github.com/Azure/azure-sdk-for-go/sdk/azcore/policy"
	"github.com/Azure/azure-sdk-for-go/sdk/azidentity"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/builtin"
)

// login is all that a token depends on. With a secret it is an application's, with a tokenFile a workload identity, and
// with neither a managed identity.
type login struct {
	cloud             cloud
	tenant, client    string
	secret, tokenFile string
}

var tenantForm = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9.-]*$`)

func readLogin(settings builtin.Settings, env builtin.Env) (login, error) {
	values := settings.Values
	chosen, err := chooseCloud(settings, env)
	if err != nil {
		return login{}, err
	}
	l := login{cloud: chosen, tenant: values[flagTenant], client: values[flagUsername], secret: values[flagPassword]}
	if l.tenant != "" && !tenantForm.MatchString(l.tenant) {
		return login{}, errors.New("--tenantId must be a tenant's ID or domain name")
	}
	if !settings.On(flagMSI) {
		for _, flag := range []builtin.Flag{flagUsername, flagPassword, flagTenant} {
			if values[flag] == "" {
				return login{}, fmt.Errorf("--%s is needed, unless --msi asks for a managed or workload identity", flag)
			}
		}
		return l, nil
	}
	if chosen.isStack() { // The spec would choose the server that gets the operator's own token.
		return login{}, errors.New("--msi cannot be used with --cloud: stack")
	}
	// With --msi the agent ignores all three flags. Beside a password they are an application's, and name no identity.
	if l.secret != "" || settings.ForAgent {
		l = login{cloud: chosen}
	}
	if l.tokenFile = env("AZURE_FEDERATED_TOKEN_FILE"); l.tokenFile != "" {
		l.tenant, l.client = cmp.Or(l.tenant, env("AZURE_TENANT_ID")), cmp.Or(l.client, env("AZURE_CLIENT_ID"))
	}
	return l, nil
}

// fetchToken logs in, once.
func (l login) fetchToken(ctx context.Context, client *http.Client) (string, time.Time, error) {
	authority, err := l.cloud.authority(ctx, client)
	if err != nil {
		return "", time.Time{}, err
	}
	transport := &loginTransport{client: client, hasSecret: l.secret != ""}
	credential, err := l.credential(authority, transport)
	if err != nil {
		return "", time.Time{}, device.NotSent(device.NeedsPerson, "the login to Azure is not set up: %v", err)
	}
	token, err := credential.GetToken(ctx, policy.TokenRequestOptions{Scopes: []string{authority.audience + "/.default"}})
	switch {
	case err == nil:
		return token.Token, token.ExpiresOn, nil
	case transport.failure != nil:
		return "", time.Time{}, transport.failure
	}
	return "", time.Time{}, device.NotSent(device.Retry, "the login to Azure failed: %v", err)
}

func (l login) credential(authority authority, transport policy.Transporter) (azcore.TokenCredential, error) {
	options := azcore.ClientOptions{Transport: transport, Retry: policy.RetryOptions{MaxRetries: -1}}
	options.Cloud.ActiveDirectoryAuthorityHost = "https://" + authority.host
	if authority.adfs {
		l.tenant = "adfs"
	}
	// Instance discovery is off, since it would ask the public cloud about another cloud's login host.
	switch {
	case l.secret != "":
		return azidentity.NewClientSecretCredential(l.tenant, l.client, l.secret,
			&azidentity.ClientSecretCredentialOptions{ClientOptions: options, DisableInstanceDiscovery: true})
	case l.tokenFile != "":
		return azidentity.NewWorkloadIdentityCredential(&azidentity.WorkloadIdentityCredentialOptions{
			ClientOptions: options, DisableInstanceDiscovery: true, TenantID: l.tenant, ClientID: l.client, TokenFilePath: l.tokenFile,
		})
	}
	managed := &azidentity.ManagedIdentityCredentialOptions{ClientOptions: options}
	if l.client != "" {
		managed.ID = azidentity.ClientID(l.client)
	}
	return azidentity.NewManagedIdentityCredential(managed)
}

// loginTransport keeps the cause of a failure, which azidentity gives only as a page of text.
type loginTransport struct {
	client    *http.Client
	hasSecret bool
	failure   error
}

func (t *loginTransport) Do(req *http.Request) (*http.Response, error) {
	reply, err := builtin.DoHTTP(t.client, req)
	if t.failure = err; err != nil {
		return nil, err
	}
	if reply.Status != http.StatusOK {
		t.failure = loginFailure(reply, t.hasSecret)
	}
	return &http.Response{StatusCode: reply.Status, Header: reply.Header, Body: io.NopCloser(bytes.NewReader(reply.Body)), Request: req}, nil
}

type loginCause struct {
	kind device.Kind
	text string
}

// loginCauses explains the usual failures. Azure's own texts are not shown, since they quote what was sent. Any other
// failure may pass, as those of an identity do: it takes a while until one that was just assigned is known everywhere.
var (
	loginCauses = map[string]loginCause{
		"AADSTS7000215":      {device.LoginRefused, "the client secret (--password) is wrong"},
		"AADSTS7000222":      {device.LoginRefused, "the client secret (--password) has expired"},
		"AADSTS700016":       {device.LoginRefused, "the tenant has no such application (--username)"},
		"AADSTS7000112":      {device.LoginRefused, "the application (--username) is disabled"},
		"invalid_client":     {device.LoginRefused, "--username or --password is wrong"},
		"AADSTS90002":        {device.NeedsPerson, "there is no such tenant (--tenantId)"},
		"AADSTS53003":        {device.NeedsPerson, "a Conditional Access policy blocks it"},
		"AADSTS70021":        {device.Retry, "no federated credential matches the operator's service account"},
		"AADSTS700213":       {device.Retry, "no federated credential matches the operator's service account"},
		"AADSTS700024":       {device.Retry, "the service account's token has expired, or the API server's clock is wrong"},
		"Identity not found": {device.Retry, "the operator's host does not have that managed identity"},
	}
	entraCode = regexp.MustCompile(`AADSTS[0-9]+`)
	// otherCode finds those of Active Directory Federation Services, and of the metadata service.
	otherCode = regexp.MustCompile(`invalid_client|Identity not found`)
)

// loginFailure takes nothing for a refused login but the login service's own word about a client secret.
func loginFailure(reply builtin.HTTPReply, hasSecret bool) error {
	if reply.Status == http.StatusTooManyRequests || reply.Status == http.StatusServiceUnavailable {
		return builtin.Busy(reply.Header, "Azure's login service is busy (HTTP %d)", reply.Status)
	}
	code := cmp.Or(string(entraCode.Find(reply.Body)), string(otherCode.Find(reply.Body)), fmt.Sprintf("HTTP %d", reply.Status))
	cause, known := loginCauses[code]
	switch {
	case !known || cause.kind == device.LoginRefused && !hasSecret:
		return device.NotSent(device.Retry, "the login to Azure failed (%s)", code)
	case cause.kind == device.LoginRefused:
		return device.NotSent(cause.kind, "Azure refused the login (%s): %s", code, cause.text)
	}
	return device.NotSent(cause.kind, "the login to Azure failed (%s): %s", code, cause.text)
}
