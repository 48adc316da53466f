/** What `GET api/addresses` answers. */
export interface Addresses {
  readonly publicUrl: string | null;
  readonly networkUrl: string | null;
  /** The server's other network addresses. An older server leaves it out. */
  readonly otherUrls?: readonly string[];
}

/** Who can open a link. */
export type Reach = 'anyone' | 'network' | 'device';

const THIS_DEVICE = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const PRIVATE_IPV4 =
  /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$/;
const PRIVATE_IPV6 = /^\[(f[cd]\w\w|fe80):/;
const PRIVATE_NAME = /^[^.:]+$|\.(local|lan|internal|home|home\.arpa)$/;

export function reachOf({ hostname }: URL): Reach {
  if (THIS_DEVICE.test(hostname)) return 'device';
  return [PRIVATE_IPV4, PRIVATE_IPV6, PRIVATE_NAME].some((pattern) => pattern.test(hostname)) ? 'network' : 'anyone';
}

/** The root of the app as other people should reach it. */
export function shareBase(pageBase: URL, { publicUrl, networkUrl }: Addresses): URL {
  const better = publicUrl ?? (reachOf(pageBase) === 'device' ? networkUrl : null);
  return better ? new URL(better.replace(/\/*$/, '/')) : pageBase;
}
