#include "arena/cli/command.hpp"

namespace seabattle::cli {

Command run_command();
Command resume_command();
Command ladder_command();
Command serve_command();
Command invite_command();
Command withdraw_command();
Command grade_command();
Command merge_command();
Command compare_command();
Command bench_command();
Command tune_command();
Command calibrate_command();
Command check_command();
Command submit_command();
Command bots_command();
Command roster_command();
Command new_command();
Command report_command();
Command replay_command();
Command review_command();
Command export_command();
Command verify_command();
Command analyze_command();
Command play_command();
Command guest_command();
Command rules_command();

const std::vector<Command>& commands() {
    static const std::vector<Command> all{
        run_command(),        //
        resume_command(),     //
        ladder_command(),     //
        serve_command(),      //
        invite_command(),     //
        withdraw_command(),   //
        grade_command(),      //
        merge_command(),      //
        compare_command(),    //
        bench_command(),      //
        tune_command(),       //
        calibrate_command(),  //
        check_command(),      //
        submit_command(),     //
        bots_command(),       //
        roster_command(),     //
        new_command(),        //
        report_command(),     //
        replay_command(),     //
        review_command(),     //
        export_command(),     //
        verify_command(),     //
        analyze_command(),    //
        play_command(),       //
        guest_command(),      //
        rules_command(),      //
    };
    return all;
}

}  // namespace seabattle::cli
