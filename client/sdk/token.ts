/** A new secret for a seat. `getRandomValues` works on plain HTTP, where `randomUUID` does not. */
export function createToken(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
