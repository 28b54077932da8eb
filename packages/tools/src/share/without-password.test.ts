import { expect, it } from 'vitest';
import { withoutPassword } from './without-password.js';

it.each([
  ['postgres://me:a@b@db:5432/app', 'postgres://me@db:5432/app'],
  ['postgres://db:5432/app?user=me@srv', 'postgres://db:5432/app?user=me@srv'],
  ['postgres://db/app?password=a&sslmode=require&sslpassword=b', 'postgres://db/app?sslmode=require'],
  ['git+https://me:token@host/app', 'git+https://me@host/app'],
])('gives %s as %s', (url, shown) => expect(withoutPassword(url)).toBe(shown));
