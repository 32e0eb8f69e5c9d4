// An open-loop HTTPS client: it starts each request when it is due, however slow the server is.
//
//     client PORT < schedule
//
// A line of the schedule is a request: its time in nanoseconds, its connection's number, whether that
// connection resumes a session, the size of the file to get, and whether the connection ends with it.
// The client prints its own CPU time, and then when each request was due, began and ended, in Unix nanoseconds.
#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <deque>
#include <iostream>
#include <map>
#include <vector>

#include "tls.h"

using tls::Bytes;
using tls::require;
using tls::View;

constexpr int64_t SECOND = 1'000'000'000;
constexpr int64_t PATIENCE = 10 * SECOND;
constexpr int FIRST_FILE = 256;  // which is fetched for the sake of a session ticket

int64_t now(clockid_t clock = CLOCK_REALTIME) {
    timespec time;
    clock_gettime(clock, &time);
    return time.tv_sec * SECOND + time.tv_nsec;
}

struct Request {
    int64_t due = 0;
    int connection = 0;
    bool resumes = false;
    size_t size = 0;
    bool is_last = false;
    int64_t began = 0;
    int64_t ended = 0;
};

// HTTP/1.1 has one request under way at a time. Another that falls due waits here, and that counts as delay.
class Connection {
public:
    const int socket = ::socket(AF_INET, SOCK_STREAM, 0);
    tls::Session session;
    bool is_over = false;

    Connection(uint16_t port, const tls::Greeting& greeting) : session(greeting) {
        int yes = 1;
        linger at_once{1, 0};  // or the ports would run out, each lingering for a minute
        setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
        setsockopt(socket, SOL_SOCKET, SO_LINGER, &at_once, sizeof at_once);
        sockaddr_in server{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
        require(!connect(socket, reinterpret_cast<sockaddr*>(&server), sizeof server), "cannot connect");
    }

    ~Connection() { close(socket); }

    void begin(Request& request) {
        waiting.push_back(&request);
        send_what_is_ready();
    }

    void receive() {
        static char buffer[1 << 18];
        ssize_t size = recv(socket, buffer, sizeof buffer, 0);
        require(size > 0, "the server closed a connection early");
        unread.append(buffer, size);
        View rest = unread;
        while (!is_over && rest.size() >= tls::RECORD_HEADER) {
            size_t length = tls::number_in(rest.substr(3, 2));
            if (rest.size() < tls::RECORD_HEADER + length) break;
            View header = tls::take(rest, tls::RECORD_HEADER);
            read_record(header, tls::take(rest, length));
        }
        unread.erase(0, unread.size() - rest.size());
        send_what_is_ready();
    }

private:
    void read_record(View header, View body) {
        if (bytes_to_come) {
            bytes_to_come -= session.skip(body);
        } else {
            Bytes response = session.read(header, body);
            if (response.empty()) return;
            require(response.starts_with("HTTP/1.1 200"), "the server refused a request");
            size_t heading = response.find("\r\n\r\n") + 4;
            bytes_to_come = heading + under_way->size - response.size();
        }
        if (bytes_to_come) return;
        under_way->ended = now();
        is_over = under_way->is_last;
        under_way = nullptr;
    }

    void send_what_is_ready() {
        if (session.is_open && !under_way && !waiting.empty()) {
            under_way = waiting.front();
            waiting.pop_front();
            Bytes closing = under_way->is_last ? "Connection: close\r\n" : "";
            session.write("GET /" + std::to_string(under_way->size) + " HTTP/1.1\r\nHost: x\r\n" + closing + "\r\n");
        }
        if (session.outgoing.empty()) return;
        ssize_t sent = send(socket, session.outgoing.data(), session.outgoing.size(), MSG_NOSIGNAL);
        require(sent == std::ssize(session.outgoing), "cannot send");
        session.outgoing.clear();
    }

    std::deque<Request*> waiting;
    Request* under_way = nullptr;
    size_t bytes_to_come = 0;
    Bytes unread;
};

tls::Greeting greeting_with_ticket(uint16_t port, const tls::Greeting& full) {
    Request request{.size = FIRST_FILE, .is_last = true};
    Connection connection(port, full);
    connection.begin(request);
    while (!connection.is_over) connection.receive();
    return connection.session.resumption();
}

// Gives the CPU time that it took.
int64_t replay(uint16_t port, std::vector<Request>& requests) {
    const tls::Greeting full = tls::full_greeting();
    const tls::Greeting resuming = greeting_with_ticket(port, full);
    const int poller = epoll_create1(0);
    std::map<int, Connection> connections;
    const int64_t start = now() + SECOND / 100;
    for (Request& request : requests) request.due += start;
    const int64_t cpu_at_start = now(CLOCK_PROCESS_CPUTIME_ID);

    auto next = requests.begin();
    while (next != requests.end() || !connections.empty()) {
        for (; next != requests.end() && next->due <= now(); next++) {
            next->began = now();
            auto [place, is_new] = connections.try_emplace(next->connection, port, next->resumes ? resuming : full);
            Connection& connection = place->second;
            connection.begin(*next);
            epoll_event interest{EPOLLIN, {.fd = next->connection}};
            if (is_new) epoll_ctl(poller, EPOLL_CTL_ADD, connection.socket, &interest);
        }
        // It sleeps, since spinning would slow a server on the other thread of the same core.
        int64_t wait = next == requests.end() ? PATIENCE : std::max<int64_t>(0, next->due - now());
        timespec timeout{wait / SECOND, wait % SECOND};
        epoll_event event;
        if (epoll_pwait2(poller, &event, 1, &timeout, nullptr) == 1) {
            const int number = event.data.fd;
            connections.at(number).receive();
            if (connections.at(number).is_over) connections.erase(number);
        } else {
            require(next != requests.end(), "the server stopped answering");
        }
    }
    return now(CLOCK_PROCESS_CPUTIME_ID) - cpu_at_start;
}

int main(int count, char** arguments) try {
    require(count == 2, "usage: client PORT < schedule");
    prctl(PR_SET_TIMERSLACK, 1);
    std::ios::sync_with_stdio(false);
    std::vector<Request> requests;
    for (Request it; std::cin >> it.due >> it.connection >> it.resumes >> it.size >> it.is_last;) {
        requests.push_back(it);
    }
    std::cout << replay(std::stoi(arguments[1]), requests) << '\n';
    for (const Request& it : requests) std::cout << it.due << ' ' << it.began << ' ' << it.ended << '\n';
} catch (const std::exception& error) {
    std::cerr << "client: " << error.what() << '\n';
    return 1;
}
