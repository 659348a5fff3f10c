/** What a route can ask of an API key. A signed-in member holds them all. */
export type Permission = 'images.read' | 'images.write' | 'images.delete' | 'search';

export interface KeyPermissions {
  images: { read: boolean; write: boolean; delete: boolean };
  search: { allowed: boolean; maxResults?: number };
  keys: { manage: boolean };
  /** When present, the key reaches only the assets in these domains. */
  domains?: string[];
  /** Whether a key with `domains` also reaches the assets that have no domain. */
  includeNoDomain: boolean;
}
