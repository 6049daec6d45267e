// Files that a folder is filed without, since they may hold secrets.
import { basename } from 'node:path'
import type { Entry } from '../../../host/files.ts'
import { anyOf } from '../../../text/pattern.ts'

const FOLDER = /^(?:\.(?:ssh|aws|gnupg|kube|docker|azure|dsh)|\.?(?:secrets?|credentials))$/i
const NAME = anyOf(
  'i',
  /^\.env(?:rc|[._-].*)?$|\.env(?:\.(?:bak|old|local))?$/,
  /^[._](?:netrc|npmrc|pypirc|pgpass|htpasswd|git-credentials)$|^id_(?:rsa|dsa|ecdsa|ed25519)$/,
  /\.(?:pem|key|p12|pfx|ppk|jks|keystore|kdbx|tfstate|tfvars)$/,
)
/** These words mark a secret in the name of a data file. In that of a document or a program they are only its subject. */
const WORD = /(?<![a-z])(?:secrets?|credentials?|passwords?|passwd|kubeconfig|service[_-]?account)(?![a-z])|密码|密钥/i
const DATA = /^\.?[^.]*$|\.(?:json|ya?ml|toml|ini|txt|csv|conf|cfg|xml|properties|bak)$/i
const TEMPLATE = /\.(?:example|sample|template)$/i
const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,10}-----[^]{0,200}?[A-Za-z\d+/]{40}/

export function isSecret({ path, realPath, type }: Entry): boolean {
  const secret = (name: string): boolean =>
    (type === 'directory' ? FOLDER.test(name) : !TEMPLATE.test(name) && (NAME.test(name) || (WORD.test(name) && DATA.test(name))))
  return secret(basename(path)) || secret(basename(realPath))
}

export const holdsPrivateKey = (text: string): boolean => PRIVATE_KEY.test(text)
