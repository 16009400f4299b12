from timetable import expand_times


def best_connection(first, ride, second, ready):
    feeders = [time for time in expand_times(first) if time >= ready]
    for onward in expand_times(second):
        usable = [time for time in feeders if time + ride + 3 <= onward]
        if usable:
            return usable[-1], onward
    return None
