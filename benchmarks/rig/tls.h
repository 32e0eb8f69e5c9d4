// As little of a TLS 1.3 client (RFC 8446) as will make a server do all of its work.
//
// OpenSSL's own client takes longer over a handshake than the server does, and so would be the bottleneck.
// This one keeps one X25519 key, checks no certificate, and offers only AES-128-GCM. It secures nothing.
#pragma once
#define OPENSSL_SUPPRESS_DEPRECATED  // the old SHA-256 functions cost far less a call

#include <openssl/evp.h>
#include <openssl/sha.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

namespace tls {

using Bytes = std::string;
using View = std::string_view;

enum Content { CHANGE_CIPHER_SPEC = 20, ALERT, HANDSHAKE, APPLICATION_DATA };
enum Message { CLIENT_HELLO = 1, SERVER_HELLO, NEW_SESSION_TICKET = 4, FINISHED = 20 };
enum Extension { GROUPS = 10, SIGNATURES = 13, PRE_SHARED_KEY = 41, VERSIONS = 43, PSK_MODES = 45, KEY_SHARE = 51 };
constexpr int TLS_1_2 = 0x0303, TLS_1_3 = 0x0304, AES_128_GCM = 0x1301, X25519 = 0x001d;
constexpr int RSA_PSS = 0x0804, ECDSA_P256 = 0x0403, PSK_WITH_KEY_EXCHANGE = 1;
constexpr size_t RECORD_HEADER = 5, MESSAGE_HEADER = 4, TAG = 16, DIGEST = 32;
inline const Bytes ZEROS(DIGEST, 0);

inline void require(bool holds, const char* problem) {
    if (!holds) throw std::runtime_error(problem);
}
inline const unsigned char* raw(View bytes) { return reinterpret_cast<const unsigned char*>(bytes.data()); }
inline unsigned char* room(Bytes& bytes) { return reinterpret_cast<unsigned char*>(bytes.data()); }

// The wire format: big-endian numbers, and vectors that follow their length.

inline Bytes number(uint64_t value, int width) {
    Bytes bytes;
    while (width--) bytes += char(value >> 8 * width);
    return bytes;
}
inline Bytes vector(View content, int width) { return number(content.size(), width).append(content); }
inline Bytes extension(int type, View content) { return number(type, 2) + vector(content, 2); }
inline Bytes message(int type, View content) { return number(type, 1) + vector(content, 3); }
inline Bytes record_header(int type, size_t size) { return number(type, 1) + number(TLS_1_2, 2) + number(size, 2); }

inline size_t number_in(View bytes) {
    size_t value = 0;
    for (unsigned char byte : bytes) value = value << 8 | byte;
    return value;
}
inline View take(View& rest, size_t size) {
    require(size <= rest.size(), "a message is cut short");
    View taken = rest.substr(0, size);
    rest.remove_prefix(size);
    return taken;
}
inline View take_vector(View& rest, int width) { return take(rest, number_in(take(rest, width))); }

// The key schedule of section 7.1.

inline Bytes hash(View bytes) {
    Bytes digest(DIGEST, 0);
    SHA256_CTX state;
    SHA256_Init(&state);
    SHA256_Update(&state, bytes.data(), bytes.size());
    SHA256_Final(room(digest), &state);
    return digest;
}
inline Bytes hmac(View key, View text) {
    Bytes inner(SHA256_CBLOCK, 0x36);
    Bytes outer(SHA256_CBLOCK, 0x5c);
    for (size_t index = 0; index < key.size(); index++) {
        inner[index] ^= key[index];
        outer[index] ^= key[index];
    }
    return hash(outer + hash(inner.append(text)));
}
inline Bytes expand(View secret, const Bytes& label, View context = "", size_t size = DIGEST) {
    Bytes info = number(size, 2) + vector("tls13 " + label, 1) + vector(context, 1);
    return hmac(secret, info + number(1, 1)).substr(0, size);
}
inline Bytes next_secret(View secret, View input) { return hmac(expand(secret, "derived", hash("")), input); }

inline EVP_PKEY* own_key() {
    static EVP_PKEY* key = EVP_PKEY_Q_keygen(nullptr, nullptr, "X25519");
    return key;
}
inline Bytes shared_secret(View server_share) {
    static EVP_PKEY_CTX* context = EVP_PKEY_CTX_new(own_key(), nullptr);
    static EVP_PKEY* server_key = EVP_PKEY_new_raw_public_key(EVP_PKEY_X25519, nullptr, raw(server_share), 32);
    static bool is_ready = EVP_PKEY_derive_init(context) > 0;
    Bytes secret(32, 0);
    size_t size = secret.size();
    require(is_ready && EVP_PKEY_set1_encoded_public_key(server_key, raw(server_share), server_share.size()) > 0 &&
                EVP_PKEY_derive_set_peer_ex(context, server_key, 0) > 0 &&
                EVP_PKEY_derive(context, room(secret), &size) > 0,
            "the key exchange failed");
    return secret;
}

// One direction's protection of records.
class Protection {
public:
    void start(View secret, bool seals) {
        static EVP_CIPHER* cipher = EVP_CIPHER_fetch(nullptr, "AES-128-GCM", nullptr);
        const EVP_CIPHER* if_new = iv.empty() ? cipher : nullptr;
        EVP_CipherInit_ex(context.get(), if_new, nullptr, raw(expand(secret, "key", "", 16)), nullptr, seals);
        iv = expand(secret, "iv", "", 12);
        sequence = 0;
    }

    Bytes seal(int type, Bytes content) {
        content += char(type);
        Bytes header = record_header(APPLICATION_DATA, content.size() + TAG);
        Bytes tag(TAG, 0);
        transform(header, content);
        finish();
        EVP_CIPHER_CTX_ctrl(context.get(), EVP_CTRL_GCM_GET_TAG, TAG, tag.data());
        return header + content + tag;
    }

    // A record's content, followed by its type.
    Bytes open(View header, View body) {
        Bytes content(take(body, body.size() - TAG));
        Bytes tag(body);
        transform(header, content);
        EVP_CIPHER_CTX_ctrl(context.get(), EVP_CTRL_GCM_SET_TAG, TAG, tag.data());
        finish();
        return content;
    }

    void skip() { sequence++; }

private:
    void transform(View header, Bytes& content) {
        Bytes nonce = number(0, 4) + number(sequence++, 8);
        for (size_t index = 0; index < nonce.size(); index++) nonce[index] ^= iv[index];
        int written;
        EVP_CipherInit_ex(context.get(), nullptr, nullptr, nullptr, raw(nonce), -1);
        EVP_CipherUpdate(context.get(), nullptr, &written, raw(header), header.size());
        EVP_CipherUpdate(context.get(), room(content), &written, raw(content), content.size());
    }

    void finish() {
        int written;
        require(EVP_CipherFinal_ex(context.get(), nullptr, &written) > 0, "a record's tag is wrong");
    }

    std::unique_ptr<EVP_CIPHER_CTX, void (*)(EVP_CIPHER_CTX*)> context{EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free};
    Bytes iv;
    uint64_t sequence = 0;
};

// A ClientHello, which serves for any number of connections.
struct Greeting {
    Bytes hello;
    Bytes early_secret;
    bool resumes;
};

inline Bytes client_hello(View last_extension) {
    Bytes share(32, 0);
    size_t size = share.size();
    EVP_PKEY_get_raw_public_key(own_key(), room(share), &size);
    Bytes extensions = extension(VERSIONS, vector(number(TLS_1_3, 2), 1));
    extensions += extension(GROUPS, vector(number(X25519, 2), 2));
    extensions += extension(SIGNATURES, vector(number(RSA_PSS, 2) + number(ECDSA_P256, 2), 2));
    extensions += extension(KEY_SHARE, vector(number(X25519, 2) + vector(share, 2), 2));
    extensions += extension(PSK_MODES, vector(number(PSK_WITH_KEY_EXCHANGE, 1), 1));
    extensions += last_extension;
    Bytes version_and_random = number(TLS_1_2, 2) + ZEROS;
    Bytes no_session_id = vector("", 1);
    Bytes no_compression = vector(number(0, 1), 1);
    Bytes suites = vector(number(AES_128_GCM, 2), 2);
    return message(CLIENT_HELLO, version_and_random + no_session_id + suites + no_compression + vector(extensions, 2));
}

inline Greeting full_greeting() { return {client_hello(""), hmac(ZEROS, ZEROS), false}; }

inline Greeting resuming_greeting(View ticket, View key) {
    Bytes early_secret = hmac(ZEROS, key);
    Bytes identities = vector(vector(ticket, 2) + number(0, 4), 2);
    Bytes blank_binders = vector(vector(ZEROS, 1), 2);
    Bytes hello = client_hello(extension(PRE_SHARED_KEY, identities + blank_binders));
    Bytes binder_key = expand(expand(early_secret, "res binder", hash("")), "finished");
    Bytes binder = hmac(binder_key, hash(hello.substr(0, hello.size() - blank_binders.size())));
    return {hello.replace(hello.size() - DIGEST, DIGEST, binder), early_secret, true};
}

class Session {
public:
    Bytes outgoing;  // for the caller to send
    bool is_open = false;

    explicit Session(const Greeting& greeting) : greeting(greeting), transcript(greeting.hello) {
        outgoing = record_header(HANDSHAKE, transcript.size()) + transcript;
    }

    void write(const Bytes& data) { outgoing += sending.seal(APPLICATION_DATA, data); }

    // Takes in one record, and gives the application's data in it, if any.
    Bytes read(View header, View body) {
        if (header[0] == HANDSHAKE) read_server_hello(body);
        require(header[0] != ALERT, "the server refused the handshake");
        if (header[0] != APPLICATION_DATA) return "";
        Bytes content = receiving.open(header, body);
        char type = content.back();
        content.pop_back();
        if (type == HANDSHAKE) read_messages(content);
        return type == APPLICATION_DATA ? content : "";
    }

    // Passes over a record of data without decrypting it, and gives the size of that data.
    size_t skip(View body) {
        receiving.skip();
        return body.size() - TAG - 1;
    }

    // A greeting that resumes this session, from the last ticket that the server sent.
    Greeting resumption() const {
        View rest = ticket_message;
        take(rest, 8);  // its lifetime and its age's mask
        View nonce = take_vector(rest, 1);
        Bytes master = expand(secret, "res master", hash(transcript));
        return resuming_greeting(take_vector(rest, 2), expand(master, "resumption", nonce));
    }

private:
    void read_server_hello(View rest) {
        transcript += rest;
        take(rest, MESSAGE_HEADER + 2 + 32);  // and its version and random
        take_vector(rest, 1);
        take(rest, 3);  // its suite and compression
        View server_share;
        bool is_resumed = false;
        for (View extensions = take_vector(rest, 2); !extensions.empty();) {
            size_t type = number_in(take(extensions, 2));
            View content = take_vector(extensions, 2);
            if (type == KEY_SHARE) server_share = content.substr(4);
            is_resumed |= type == PRE_SHARED_KEY;
        }
        require(is_resumed == greeting.resumes, "the server did not resume the session");
        secret = next_secret(greeting.early_secret, shared_secret(server_share));
        Bytes so_far = hash(transcript);
        own_handshake_secret = expand(secret, "c hs traffic", so_far);
        sending.start(own_handshake_secret, true);
        receiving.start(expand(secret, "s hs traffic", so_far), false);
    }

    // OpenSSL puts whole messages in a record, as long as they fit.
    void read_messages(View rest) {
        while (!rest.empty()) {
            size_t type = number_in(take(rest, 1));
            View content = take_vector(rest, 3);
            if (type == NEW_SESSION_TICKET) {
                ticket_message = content;
                continue;
            }
            transcript += message(type, content);
            if (type == FINISHED) finish_handshake();
        }
    }

    void finish_handshake() {
        Bytes so_far = hash(transcript);
        Bytes finished = message(FINISHED, hmac(expand(own_handshake_secret, "finished"), so_far));
        outgoing += sending.seal(HANDSHAKE, finished);
        transcript += finished;
        secret = next_secret(secret, ZEROS);
        sending.start(expand(secret, "c ap traffic", so_far), true);
        receiving.start(expand(secret, "s ap traffic", so_far), false);
        is_open = true;
    }

    const Greeting& greeting;
    Bytes transcript;
    Bytes secret;  // the latest of the key schedule
    Bytes own_handshake_secret;
    Bytes ticket_message;
    Protection sending;
    Protection receiving;
};

}  // namespace tls
