// Encrypts with Crypto++: encrypt CIPHER KEY IV PLAINTEXT, in hexadecimal. An empty IV means ECB.
#include <cryptopp/mars.h>
#include <cryptopp/modes.h>
#include <cryptopp/rc6.h>
#include <cryptopp/twofish.h>

#include <cstdio>
#include <string>
#include <vector>

using Bytes = std::vector<CryptoPP::byte>;

static Bytes from_hex(const std::string& digits) {
    Bytes bytes;
    for (size_t at = 0; at < digits.size(); at += 2) bytes.push_back(std::stoi(digits.substr(at, 2), nullptr, 16));
    return bytes;
}

template <class Cipher>
static void encrypt(const Bytes& key, const Bytes& iv, Bytes& data) {
    if (iv.empty()) {
        typename CryptoPP::ECB_Mode<Cipher>::Encryption mode(key.data(), key.size());
        mode.ProcessString(data.data(), data.size());
    } else {
        typename CryptoPP::CBC_Mode<Cipher>::Encryption mode(key.data(), key.size(), iv.data());
        mode.ProcessString(data.data(), data.size());
    }
}

int main(int, char** arguments) {
    const std::string name = arguments[1];
    const Bytes key = from_hex(arguments[2]), iv = from_hex(arguments[3]);
    Bytes data = from_hex(arguments[4]);
    if (name == "mars") encrypt<CryptoPP::MARS>(key, iv, data);
    if (name == "rc6") encrypt<CryptoPP::RC6>(key, iv, data);
    if (name == "twofish") encrypt<CryptoPP::Twofish>(key, iv, data);
    std::fwrite(data.data(), 1, data.size(), stdout);
}
