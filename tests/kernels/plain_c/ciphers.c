/* The ciphers as plain C, to compare gcc's code with the rolled code style. Both targets are little-endian.
 *
 * Each kernel encrypts or hashes a message in place. Key setup is the caller's: it fills the kernel's struct.
 */
typedef unsigned char u8;
typedef unsigned int u32;

/* A block function is compiled as if it were in a library of its own. */
#define FUNCTION __attribute__((noipa)) void

static inline u32 rol(u32 x, u32 n) { return x << (n & 31) | x >> (-n & 31); }
static inline u32 ror(u32 x, u32 n) { return x >> (n & 31) | x << (-n & 31); }
static inline u32 big_endian(u32 x) { return x << 24 | (x & 0xff00) << 8 | (x >> 8 & 0xff00) | x >> 24; }
#define BYTE(x, n) ((x) >> 8 * (n) & 0xff)

#define CBC(name, words)                                        \
    void kernel_##name(struct name *c, u32 *text, u32 length) { \
        for (u32 *end = text + length / 4; text < end; text += words) { \
            for (int i = 0; i < words; i++)                     \
                text[i] ^= c->iv[i];                            \
            block_##name(c, text);                              \
            for (int i = 0; i < words; i++)                     \
                c->iv[i] = text[i];                             \
        }                                                       \
    }

#define HASH(name)                                              \
    void kernel_##name(struct name *c, u32 *text, u32 length) { \
        for (u32 *end = text + length / 4; text < end; text += 16) \
            block_##name(c, text);                              \
    }

struct aes { u32 iv[4], key[44], table[4][256]; };

#define COLUMN(w, x, y, z) \
    (c->table[0][BYTE(w, 0)] ^ c->table[1][BYTE(x, 1)] ^ c->table[2][BYTE(y, 2)] ^ c->table[3][BYTE(z, 3)])
#define LAST_COLUMN(w, x, y, z)                                                    \
    ((c->table[2][BYTE(w, 0)] & 0xff) ^ (c->table[3][BYTE(x, 1)] & 0xff00) ^       \
     (c->table[0][BYTE(y, 2)] & 0xff0000) ^ (c->table[1][BYTE(z, 3)] & 0xff000000))

FUNCTION block_aes(const struct aes *c, u32 *text) {
    const u32 *key = c->key;
    u32 s0 = text[0] ^ key[0], s1 = text[1] ^ key[1], s2 = text[2] ^ key[2], s3 = text[3] ^ key[3];
    for (key += 4; key < c->key + 40; key += 4) {
        u32 t0 = COLUMN(s0, s1, s2, s3) ^ key[0];
        u32 t1 = COLUMN(s1, s2, s3, s0) ^ key[1];
        u32 t2 = COLUMN(s2, s3, s0, s1) ^ key[2];
        u32 t3 = COLUMN(s3, s0, s1, s2) ^ key[3];
        s0 = t0, s1 = t1, s2 = t2, s3 = t3;
    }
    text[0] = LAST_COLUMN(s0, s1, s2, s3) ^ key[0];
    text[1] = LAST_COLUMN(s1, s2, s3, s0) ^ key[1];
    text[2] = LAST_COLUMN(s2, s3, s0, s1) ^ key[2];
    text[3] = LAST_COLUMN(s3, s0, s1, s2) ^ key[3];
}
CBC(aes, 4)

struct blowfish { u32 iv[2], key[18], box[4][256]; };

static inline u32 blowfish_f(const struct blowfish *c, u32 x) {
    return ((c->box[0][BYTE(x, 3)] + c->box[1][BYTE(x, 2)]) ^ c->box[2][BYTE(x, 1)]) + c->box[3][BYTE(x, 0)];
}

FUNCTION block_blowfish(const struct blowfish *c, u32 *text) {
    u32 left = big_endian(text[0]), right = big_endian(text[1]);
    for (int i = 0; i < 16; i += 2) {
        left ^= c->key[i];
        right ^= blowfish_f(c, left);
        right ^= c->key[i + 1];
        left ^= blowfish_f(c, right);
    }
    text[0] = big_endian(right ^ c->key[17]);
    text[1] = big_endian(left ^ c->key[16]);
}
CBC(blowfish, 2)

/* The halves and the boxes' outputs are rotated left by one bit. A round key has six bits in each byte. */
struct des3 { u32 iv[2], key[3][32], box[8][64]; };

static inline void exchange(u32 *a, u32 *b, int distance, u32 mask) {
    u32 difference = (*a >> distance ^ *b) & mask;
    *b ^= difference;
    *a ^= difference << distance;
}

FUNCTION block_des3(const struct des3 *c, u32 *text) {
    u32 left = text[0], right = text[1], other;
    exchange(&left, &right, 4, 0x0f0f0f0f);
    exchange(&left, &right, 16, 0x0000ffff);
    exchange(&left, &right, 2, 0x33333333);
    exchange(&left, &right, 8, 0x00ff00ff);
    exchange(&left, &right, 1, 0x55555555);
    left = rol(left, 1), right = rol(right, 1);
    for (int pass = 0; pass < 3; pass++) {
        for (int i = 0; i < 32; i += 2) {
            u32 odd = right ^ c->key[pass][i], even = ror(right, 4) ^ c->key[pass][i + 1];
            other = left ^ c->box[7][odd & 63] ^ c->box[5][odd >> 8 & 63] ^ c->box[3][odd >> 16 & 63] ^
                    c->box[1][odd >> 24 & 63] ^ c->box[6][even & 63] ^ c->box[4][even >> 8 & 63] ^
                    c->box[2][even >> 16 & 63] ^ c->box[0][even >> 24 & 63];
            left = right, right = other;
        }
        other = left, left = right, right = other;
    }
    left = ror(left, 1), right = ror(right, 1);
    exchange(&left, &right, 1, 0x55555555);
    exchange(&left, &right, 8, 0x00ff00ff);
    exchange(&left, &right, 2, 0x33333333);
    exchange(&left, &right, 16, 0x0000ffff);
    exchange(&left, &right, 4, 0x0f0f0f0f);
    text[0] = left, text[1] = right;
}
CBC(des3, 2)

struct idea { u32 iv[2], key[52]; };

static inline u32 idea_times(u32 a, u32 b) {
    u32 product = a * b, low = product & 0xffff, high = product >> 16;
    if (product == 0)
        return (1 - a - b) & 0xffff;
    return (low - high + (low < high)) & 0xffff;
}

FUNCTION block_idea(const struct idea *c, u32 *text) {
    u32 high = big_endian(text[0]), low = big_endian(text[1]);
    u32 x1 = high >> 16, x2 = high & 0xffff, x3 = low >> 16, x4 = low & 0xffff;
    const u32 *key = c->key;
    for (; key < c->key + 48; key += 6) {
        u32 a = idea_times(x1, key[0]), b = (x2 + key[1]) & 0xffff;
        u32 d = idea_times(x4, key[3]), e = (x3 + key[2]) & 0xffff;
        u32 first = idea_times(a ^ e, key[4]);
        u32 second = idea_times(((b ^ d) + first) & 0xffff, key[5]);
        u32 both = (first + second) & 0xffff;
        x1 = a ^ second, x2 = e ^ second, x3 = b ^ both, x4 = d ^ both;
    }
    text[0] = big_endian(idea_times(x1, key[0]) << 16 | ((x3 + key[1]) & 0xffff));
    text[1] = big_endian((x2 + key[2]) << 16 | idea_times(x4, key[3]));
}
CBC(idea, 2)

struct mars { u32 iv[4], key[40], box[512]; };

FUNCTION block_mars(const struct mars *m, u32 *text) {
    const u32 *s0 = m->box, *s1 = m->box + 256, *key = m->key;
    u32 a = text[0] + key[0], b = text[1] + key[1], c = text[2] + key[2], d = text[3] + key[3], t;
    for (int i = 0; i < 8; i++) {
        b = (b ^ s0[BYTE(a, 0)]) + s1[BYTE(a, 1)];
        c += s0[BYTE(a, 2)];
        d ^= s1[BYTE(a, 3)];
        t = ror(a, 24);
        if (i % 4 == 0) t += d;
        if (i % 4 == 1) t += b;
        a = b, b = c, c = d, d = t;
    }
    for (int i = 0; i < 16; i++) {
        u32 added = a + key[4 + 2 * i];
        t = rol(a, 13);
        u32 by_five = rol(t * key[5 + 2 * i], 5), by_ten = rol(by_five, 5);
        u32 left = rol(m->box[added & 511] ^ by_five ^ by_ten, by_ten);
        c += rol(added, by_five);
        if (i < 8) b += left, d ^= by_ten;
        else d += left, b ^= by_ten;
        a = b, b = c, c = d, d = t;
    }
    for (int i = 0; i < 8; i++) {
        if (i % 4 == 2) a -= d;
        if (i % 4 == 3) a -= b;
        b ^= s1[BYTE(a, 0)];
        c -= s0[BYTE(a, 3)];
        d = (d - s1[BYTE(a, 2)]) ^ s0[BYTE(a, 1)];
        t = rol(a, 24);
        a = b, b = c, c = d, d = t;
    }
    text[0] = a - key[36], text[1] = b - key[37], text[2] = c - key[38], text[3] = d - key[39];
}
CBC(mars, 4)

struct rc6 { u32 iv[4], key[44]; };

FUNCTION block_rc6(const struct rc6 *r, u32 *text) {
    u32 a = text[0], b = text[1] + r->key[0], c = text[2], d = text[3] + r->key[1];
    for (int i = 2; i < 42; i += 2) {
        u32 t = rol(b * (2 * b + 1), 5), u = rol(d * (2 * d + 1), 5);
        u32 new_a = rol(a ^ t, u) + r->key[i], new_c = rol(c ^ u, t) + r->key[i + 1];
        a = b, b = new_c, c = d, d = new_a;
    }
    text[0] = a + r->key[42], text[1] = b, text[2] = c + r->key[43], text[3] = d;
}
CBC(rc6, 4)

struct twofish { u32 iv[4], key[40], table[4][256]; };

#define G(x, w, y, z, v) \
    (t->table[0][BYTE(x, w)] ^ t->table[1][BYTE(x, y)] ^ t->table[2][BYTE(x, z)] ^ t->table[3][BYTE(x, v)])

FUNCTION block_twofish(const struct twofish *t, u32 *text) {
    const u32 *key = t->key;
    u32 a = text[0] ^ key[0], b = text[1] ^ key[1], c = text[2] ^ key[2], d = text[3] ^ key[3];
    for (int i = 8; i < 40; i += 4) {
        u32 x = G(a, 0, 1, 2, 3), y = G(b, 3, 0, 1, 2);
        c = ror(c ^ (x + y + key[i]), 1);
        d = rol(d, 1) ^ (x + 2 * y + key[i + 1]);
        x = G(c, 0, 1, 2, 3), y = G(d, 3, 0, 1, 2);
        a = ror(a ^ (x + y + key[i + 2]), 1);
        b = rol(b, 1) ^ (x + 2 * y + key[i + 3]);
    }
    text[0] = c ^ key[4], text[1] = d ^ key[5], text[2] = a ^ key[6], text[3] = b ^ key[7];
}
CBC(twofish, 4)

struct rc4 { u8 state[256], next_i, j; };

void kernel_rc4(struct rc4 *c, u8 *text, u32 length) {
    u32 i = c->next_i, j = c->j;
    for (u8 *end = text + length; text < end; text++) {
        u32 at_i = c->state[i];
        j = (j + at_i) & 0xff;
        u32 at_j = c->state[j];
        c->state[i] = at_j;
        c->state[j] = at_i;
        *text ^= c->state[(at_i + at_j) & 0xff];
        i = (i + 1) & 0xff;
    }
    c->next_i = i, c->j = j;
}

/* Key setup draws five words at a time, so each table has a few to spare. */
struct seal { u32 position, t[515], before_s, s[259], before_r[2], r[18]; };

#define T(offset) (*(const u32 *)((const u8 *)s->t + (offset)))

FUNCTION segment_seal(const struct seal *s, u32 n, const u32 *r, u32 *text, u32 words) {
    u32 a = n ^ r[0], b = ror(n, 8) ^ r[1], c = ror(n, 16) ^ r[2], d = ror(n, 24) ^ r[3];
    u32 n1 = 0, n2 = 0, n3 = 0, n4 = 0, p, q;
    for (int pass = 0; pass < 3; pass++) {
        n1 = d, n2 = b, n3 = a, n4 = c;
        b += T(a & 0x7fc), a = ror(a, 9);
        c += T(b & 0x7fc), b = ror(b, 9);
        d += T(c & 0x7fc), c = ror(c, 9);
        a += T(d & 0x7fc), d = ror(d, 9);
    }
    for (u32 i = 0; i < words; i += 4) {
        p = a & 0x7fc, b += T(p), a = ror(a, 9), b ^= a;
        q = b & 0x7fc, c ^= T(q), b = ror(b, 9), c += b;
        p = (p + c) & 0x7fc, d += T(p), c = ror(c, 9), d ^= c;
        q = (q + d) & 0x7fc, a ^= T(q), d = ror(d, 9), a += d;
        p = (p + a) & 0x7fc, b ^= T(p), a = ror(a, 9);
        q = (q + b) & 0x7fc, c += T(q), b = ror(b, 9);
        p = (p + c) & 0x7fc, d ^= T(p), c = ror(c, 9);
        q = (q + d) & 0x7fc, a += T(q), d = ror(d, 9);
        text[i] ^= big_endian(b + s->s[i]);
        text[i + 1] ^= big_endian(c ^ s->s[i + 1]);
        text[i + 2] ^= big_endian(d + s->s[i + 2]);
        text[i + 3] ^= big_endian(a ^ s->s[i + 3]);
        if (i & 4) a += n3, b += n4, c ^= n3, d ^= n4;
        else a += n1, b += n2, c ^= n1, d ^= n2;
    }
}

void kernel_seal(struct seal *s, u32 *text, u32 length) {
    for (u32 done = 0, number = 0; done < length; done += 1024, number++) {
        u32 bytes = length - done < 1024 ? length - done : 1024;
        segment_seal(s, big_endian(s->position) + number / 4, s->r + 4 * (number % 4), text + done / 4, bytes / 4);
    }
}

struct md5 { u32 digest[4], sine[64]; };

#define MD5_ROUND(first, mix, word)                                          \
    for (int i = first; i < first + 16; i++) {                               \
        u32 total = a + (mix) + m->sine[i] + text[(word) & 15];              \
        a = d, d = c, c = b, b += rol(total, turns[first / 16][i & 3]);      \
    }

FUNCTION block_md5(struct md5 *m, const u32 *text) {
    static const u8 turns[4][4] = {{7, 12, 17, 22}, {5, 9, 14, 20}, {4, 11, 16, 23}, {6, 10, 15, 21}};
    u32 a = m->digest[0], b = m->digest[1], c = m->digest[2], d = m->digest[3];
    MD5_ROUND(0, (b & c) | (~b & d), i)
    MD5_ROUND(16, (b & d) | (c & ~d), 5 * i + 1)
    MD5_ROUND(32, b ^ c ^ d, 3 * i + 5)
    MD5_ROUND(48, c ^ (b | ~d), 7 * i)
    m->digest[0] += a, m->digest[1] += b, m->digest[2] += c, m->digest[3] += d;
}
HASH(md5)

struct sha1 { u32 digest[5]; };

#define SHA1_STAGE(first, mix, constant)                         \
    for (int i = first; i < first + 20; i++) {                   \
        u32 total = rol(a, 5) + (mix) + e + w[i] + constant;     \
        e = d, d = c, c = rol(b, 30), b = a, a = total;          \
    }

FUNCTION block_sha1(struct sha1 *s, const u32 *text) {
    u32 w[80];
    for (int i = 0; i < 16; i++)
        w[i] = big_endian(text[i]);
    for (int i = 16; i < 80; i++)
        w[i] = rol(w[i - 3] ^ w[i - 8] ^ w[i - 14] ^ w[i - 16], 1);
    u32 a = s->digest[0], b = s->digest[1], c = s->digest[2], d = s->digest[3], e = s->digest[4];
    SHA1_STAGE(0, (b & c) | (~b & d), 0x5a827999)
    SHA1_STAGE(20, b ^ c ^ d, 0x6ed9eba1)
    SHA1_STAGE(40, (b & c) | (b & d) | (c & d), 0x8f1bbcdc)
    SHA1_STAGE(60, b ^ c ^ d, 0xca62c1d6)
    s->digest[0] += a, s->digest[1] += b, s->digest[2] += c, s->digest[3] += d, s->digest[4] += e;
}
HASH(sha1)
