// A stand-in for an engine's job system: threads that share a grid and own a Finder each.
#pragma once

#include <gridnav.hpp>

#include <condition_variable>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <mutex>
#include <thread>

// Here an error can only be a bug. Finding no path is a status, not an error.
inline void must(gridnav::Error error) {
    if (error == GN_OK) return;
    std::fprintf(stderr, "gridnav: %s\n", gridnav::last_error());
    std::abort();
}

template <class T>
T must(gridnav::Answer<T> answer) {
    must(answer.error);
    return std::move(answer.value);
}

struct PathJob {
    size_t unit;
    gridnav::Vec from, to;
    gridnav::Path path; // the answer, which is empty if there is none
    int revision;       // of the map when it was asked for
};

class PathJobs {
public:
    PathJobs(const gridnav::Grid &grid, gridnav::Options options, int threads) : options_(options) {
        for (int i = 0; i < threads; i++) {
            threads_.emplace_back(&PathJobs::work, this, must(gridnav::Finder::create(grid)));
        }
    }

    ~PathJobs() {
        {
            std::lock_guard lock(mutex_);
            closing_ = true;
        }
        wake_.notify_all();
        for (std::thread &thread : threads_) thread.join();
    }

    void submit(PathJob job) {
        std::lock_guard lock(mutex_);
        waiting_.push_back(std::move(job));
        wake_.notify_one();
    }

    // Takes the jobs that are done. It never waits for a search.
    std::vector<PathJob> collect() {
        std::lock_guard lock(mutex_);
        return std::exchange(done_, {});
    }

private:
    // The mutex guards the queues only. gridnav itself keeps searches apart from edits.
    void work(gridnav::Finder finder) {
        std::unique_lock lock(mutex_);
        for (;;) {
            wake_.wait(lock, [this] { return closing_ || !waiting_.empty(); });
            if (closing_) return;
            PathJob job = std::move(waiting_.front());
            waiting_.pop_front();

            lock.unlock();
            must(finder.path(job.from, job.to, job.path, options_));
            lock.lock();
            done_.push_back(std::move(job));
        }
    }

    const gridnav::Options options_;
    std::mutex mutex_;
    std::condition_variable wake_;
    std::deque<PathJob> waiting_;
    std::vector<PathJob> done_;
    bool closing_ = false;
    std::vector<std::thread> threads_;
};
