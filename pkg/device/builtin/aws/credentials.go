package aws

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"os"
	"strings"
	"time"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/credentials/ec2rolecreds"
	"github.com/aws/aws-sdk-go-v2/credentials/endpointcreds"
	"github.com/aws/aws-sdk-go-v2/credentials/stscreds"
	"github.com/aws/aws-sdk-go-v2/feature/ec2/imds"
	"github.com/aws/aws-sdk-go-v2/service/sts"
	"github.com/aws/smithy-go"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/builtin"
)

const (
	defaultSessionName = "picket"
	// metadataTimeout bounds one request to the metadata service. Behind a hop limit of 1 its session token never
	// arrives, and the SDK then asks without one, as boto3 does. That works unless the instance requires a token.
	metadataTimeout = 2 * time.Second
)

// credentials come from the flags, or else from the operator's environment.
func (s *session) credentials(ctx context.Context) (sdk.Credentials, error) {
	if s.keys.HasKeys() {
		return s.keys, nil
	}
	env := s.driver.env
	keys := sdk.Credentials{AccessKeyID: env("AWS_ACCESS_KEY_ID"), SecretAccessKey: env("AWS_SECRET_ACCESS_KEY"), SessionToken: env("AWS_SESSION_TOKEN")}
	if keys.HasKeys() {
		return keys, nil
	}
	return s.driver.roles.Get(ctx, s.region, func(ctx context.Context) (sdk.Credentials, time.Time, error) {
		source, err := credentialChain{env: env, region: s.region, client: s.client}.choose()
		if err != nil {
			return sdk.Credentials{}, time.Time{}, err
		}
		keys, err := source.Retrieve(ctx)
		if err != nil {
			return sdk.Credentials{}, time.Time{}, source.failure(err)
		}
		return keys, keys.Expires, nil
	})
}

// credentialSource is a provider of the SDK, with a name for messages.
type credentialSource struct {
	name string
	sdk.CredentialsProvider
}

// failure is never a refused login. A role cannot be locked out, and STS turns a good token down now and then.
func (s credentialSource) failure(err error) error {
	kind, cause := device.Retry, builtin.TransportFailure(err)
	if typed, ok := errors.AsType[*device.Error](cause); ok {
		kind = typed.Kind
	}
	if refusal, ok := errors.AsType[smithy.APIError](err); ok {
		if cause = refusal; throttled(refusal.ErrorCode()) {
			kind = device.Busy
		}
	}
	return device.NotSent(kind, "no credentials from %s: %v", s.name, cause)
}

// credentialChain has the sources that fence_aws finds through boto3, in the same order.
type credentialChain struct {
	env    builtin.Env
	region string
	client *http.Client
}

// choose picks one source. None is tried after another has failed, so that the metadata service is asked only if
// nothing else is set up.
func (c credentialChain) choose() (credentialSource, error) {
	if tokenFile := c.env("AWS_WEB_IDENTITY_TOKEN_FILE"); tokenFile != "" {
		return credentialSource{"the service account's role", c.webIdentity(c.env("AWS_ROLE_ARN"), tokenFile, c.env("AWS_ROLE_SESSION_NAME"))}, nil
	}
	if source, found, err := c.profile(); found || err != nil {
		return source, err
	}
	return c.host()
}

// host returns the source that the pod's host provides.
func (c credentialChain) host() (credentialSource, error) {
	if endpoint := c.env("AWS_CONTAINER_CREDENTIALS_FULL_URI"); endpoint != "" {
		return credentialSource{"EKS Pod Identity", c.podIdentity(endpoint)}, nil
	}
	if isTrue(c.env("AWS_EC2_METADATA_DISABLED")) {
		return credentialSource{}, device.NotSent(device.NeedsPerson, "there are no credentials for AWS: give --access-key and --secret-key, or give the operator a role")
	}
	impatient := *c.client
	impatient.Timeout = metadataTimeout
	metadata := imds.New(imds.Options{
		Endpoint: c.env("AWS_EC2_METADATA_SERVICE_ENDPOINT"), HTTPClient: &impatient, Retryer: sdk.NopRetryer{},
		EnableFallback: sdk.BoolTernary(!isTrue(c.env("AWS_EC2_METADATA_V1_DISABLED"))),
	})
	provider := ec2rolecreds.New(func(o *ec2rolecreds.Options) { o.Client = metadata })
	return credentialSource{"the instance's role, which a pod may reach only with a metadata hop limit of 2", provider}, nil
}

func (c credentialChain) podIdentity(endpoint string) sdk.CredentialsProvider {
	return endpointcreds.New(endpoint, func(o *endpointcreds.Options) {
		o.HTTPClient, o.Retryer = c.client, sdk.NopRetryer{}
		o.AuthorizationToken = c.env("AWS_CONTAINER_AUTHORIZATION_TOKEN")
		if tokenFile := c.env("AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE"); tokenFile != "" {
			o.AuthorizationTokenProvider = endpointcreds.TokenProviderFunc(func() (string, error) {
				token, err := os.ReadFile(tokenFile) //nolint:gosec // The operator's own environment names the file.
				return strings.TrimSpace(string(token)), err
			})
		}
	})
}

func (c credentialChain) webIdentity(role, tokenFile, sessionName string) sdk.CredentialsProvider {
	return stscreds.NewWebIdentityRoleProvider(c.sts(nil), role, stscreds.IdentityTokenFile(tokenFile), func(o *stscreds.WebIdentityRoleOptions) {
		o.RoleSessionName = cmp.Or(sessionName, defaultSessionName)
	})
}

// sts returns a client that tries each request once, since the call repeats what fails.
func (c credentialChain) sts(signer sdk.CredentialsProvider) *sts.Client {
	options := sts.Options{Region: c.region, HTTPClient: c.client, Retryer: sdk.NopRetryer{}, Credentials: signer}
	if override := endpointOverride(c.env, "STS"); override != "" {
		options.BaseEndpoint = &override
	} else if useFIPS(c.env) {
		options.EndpointOptions.UseFIPSEndpoint = sdk.FIPSEndpointStateEnabled
	}
	return sts.New(options)
}
