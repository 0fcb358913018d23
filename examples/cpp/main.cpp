// A fixed-step engine loop on SDL2 whose job threads find the paths.
//
//   engine [STEPS]   runs until the window is closed, or for STEPS steps
#include "world.hpp"

#include <SDL.h>

#include <algorithm>
#include <chrono>

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr Seconds time_step{1.0 / 60};
constexpr Seconds longest_frame{0.25}; // after a stall, drop time rather than race to catch up

static gridnav::Vec point(int x, int y) { return {static_cast<double>(x), static_cast<double>(y)}; }

static uint8_t brush() { return SDL_GetModState() & KMOD_SHIFT ? floor_cost : wall; }

// Returns false once the player quits.
static bool handle_input(World &world) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        switch (event.type) {
        case SDL_QUIT:
            return false;
        case SDL_KEYDOWN:
            if (event.key.keysym.sym == SDLK_ESCAPE) return false;
            if (event.key.keysym.sym == SDLK_SPACE) world.wander();
            break;
        case SDL_MOUSEBUTTONDOWN:
            if (event.button.button == SDL_BUTTON_LEFT) world.send_all(point(event.button.x, event.button.y));
            if (event.button.button == SDL_BUTTON_RIGHT) world.paint(point(event.button.x, event.button.y), brush());
            break;
        case SDL_MOUSEMOTION:
            if (event.motion.state & SDL_BUTTON_RMASK) world.paint(point(event.motion.x, event.motion.y), brush());
            break;
        }
    }
    return true;
}

static SDL_FPoint pixel(gridnav::Vec at) { return {static_cast<float>(at.x), static_cast<float>(at.y)}; }

static void draw_map(SDL_Renderer *renderer, const gridnav::Grid &grid) {
    SDL_SetRenderDrawColor(renderer, 26, 30, 38, 255);
    SDL_RenderClear(renderer);
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < cols; x++) {
            uint8_t cost = must(grid.cost({x, y}));
            if (cost == floor_cost) continue;
            SDL_Color color = cost == wall ? SDL_Color{112, 122, 140, 255} : SDL_Color{92, 66, 42, 255};
            SDL_Rect cell{x * cell_size, y * cell_size, cell_size, cell_size};
            SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
            SDL_RenderFillRect(renderer, &cell);
        }
    }
}

static void draw_units(SDL_Renderer *renderer, const std::vector<Unit> &units) {
    SDL_SetRenderDrawColor(renderer, 52, 120, 140, 255);
    for (const Unit &unit : units) {
        for (size_t i = 1; i < unit.path.size(); i++) {
            SDL_FPoint a = pixel(unit.path[i - 1]), b = pixel(unit.path[i]);
            SDL_RenderDrawLineF(renderer, a.x, a.y, b.x, b.y);
        }
    }
    SDL_SetRenderDrawColor(renderer, 255, 200, 80, 255);
    for (const Unit &unit : units) {
        SDL_FPoint at = pixel(unit.at);
        SDL_FRect body{at.x - 3.5f, at.y - 3.5f, 7, 7};
        SDL_RenderFillRectF(renderer, &body);
    }
}

static void run(SDL_Renderer *renderer, long last_step) {
    World world(60);
    long steps = 0;
    Seconds owed{0};
    for (Clock::time_point before = Clock::now(); steps != last_step && handle_input(world);) {
        Clock::time_point now = Clock::now();
        owed += std::min<Seconds>(now - std::exchange(before, now), longest_frame);
        for (; owed >= time_step && steps != last_step; owed -= time_step, steps++) world.step(time_step.count());

        draw_map(renderer, world.grid);
        draw_units(renderer, world.units);
        SDL_RenderPresent(renderer);
        std::this_thread::sleep_until(now + (time_step - owed));
    }
    std::printf("%ld steps, %d paths, %d arrivals\n", steps, world.paths, world.arrivals);
}

int main(int argc, char **argv) {
    long last_step = argc > 1 ? std::strtol(argv[1], nullptr, 10) : -1;
    if (argc > 2 || (argc == 2 && last_step <= 0)) {
        std::fprintf(stderr, "usage: engine [STEPS]\n");
        return 2;
    }

    // SDL would handle SIGINT and SIGTERM without the SA_ONSTACK that gridnav needs.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetMainReady();
    SDL_Window *window = nullptr;
    SDL_Renderer *renderer = nullptr;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(cols * cell_size, rows * cell_size, 0, &window, &renderer) != 0) {
        std::fprintf(stderr, "SDL: %s\n", SDL_GetError());
        return 1;
    }
    SDL_SetWindowTitle(window, "gridnav: left sends, right builds, shift-right clears, space wanders");
    run(renderer, last_step);
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
